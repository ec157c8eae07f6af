#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "matches/delivery/traffic.hpp"

namespace tickhall::matches {

/// The socket's side of a seat. Whose seat it is stands in the header.
struct Seat {
  std::optional<ViewerId> holder;
  /// Tells the holder coming back on a new socket from an older tab that slept through losing the seat.
  std::string claim;
  /// Inputs that wait for their tick, or behind one that does.
  std::vector<protocol::Input> held;
};

using Seats = std::vector<Seat>;

}  // namespace tickhall::matches
