#pragma once

namespace tickhall {

/// The base of a class that is used through pointers: destroyed virtually, and never copied or moved.
class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface(Interface&&) = delete;
  Interface& operator=(const Interface&) = delete;
  Interface& operator=(Interface&&) = delete;
  virtual ~Interface() = default;
};

/// A second base for an exception that the same call would meet again, however long it waited.
class Lasting {};

}  // namespace tickhall
