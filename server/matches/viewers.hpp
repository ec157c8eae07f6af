#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "matches/traffic.hpp"

namespace tickhall::matches {

/// The sockets that are in one match, seated or not, on whichever shard.
class Viewers {
 public:
  Viewers(MatchId match, Courier& courier) : match_(std::move(match)), courier_(&courier) {}

  /// Also for one that is in already, and gains or loses a seat.
  void admit(ViewerId viewer, bool seated);
  void dismiss(ViewerId viewer);

  void tell(ViewerId viewer, protocol::Encoded message);
  /// Never dropped, unlike a frame.
  void tell_all(const protocol::Encoded& message);
  void show(const protocol::Encoded& frame);
  /// Sends a last message, and lets them all go.
  void conclude(const protocol::Encoded& message);

  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  MatchId match_;
  Courier* courier_;
  std::map<ShardIndex, std::set<std::uint64_t>> serials_;
  std::size_t count_ = 0;
};

}  // namespace tickhall::matches
