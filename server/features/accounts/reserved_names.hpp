#pragma once

#include <string_view>

namespace tickhall::accounts {

/// Whether it looks like a name that the server gives, or like that of somebody who runs it, in any language of the
/// page.
bool is_reserved(std::string_view name);

}  // namespace tickhall::accounts
