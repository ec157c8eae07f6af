#pragma once

namespace tickhall {

/// A second base for an exception that the same call would meet again, however long it waited.
class Lasting {};

}  // namespace tickhall
