#pragma once

#include <map>
#include <optional>
#include <vector>

#include "matches/log/header.hpp"
#include "matches/play/seat.hpp"

namespace tickhall::matches {

/// A lobby that nobody has sat in for this long is gone.
inline constexpr Tick lobby_lifetime = Tick{15} * 60 * ticks_per_second;

/// The rules of a match's wait for its players: who hosts, whose seat is kept, and when it begins.
/// Ticks are the shard's.
class Lobby {
 public:
  /// Long enough to reload, or to switch apps and send the link.
  static constexpr Tick seat_kept = 60 * ticks_per_second;
  /// From the second player of a quick match, so that more may come.
  static constexpr Tick quick_wait = 10 * ticks_per_second;

  /// Takes note of who is there now. Call it after every change of players or holders.
  void count_heads(const Header& header, const Seats& seats, Tick now);

  /// Whoever came first, for as long as their seat is kept. Strangers in a quick match do not wait for an absent one.
  [[nodiscard]] std::optional<SeatIndex> host() const { return host_; }
  [[nodiscard]] const std::vector<SeatIndex>& away() const { return away_; }
  /// The players who have been away too long.
  [[nodiscard]] std::vector<PlayerId> overdue(Tick now) const;
  [[nodiscard]] bool ready(Tick now) const { return full_ || (begins_at_ && now >= *begins_at_); }
  [[nodiscard]] std::optional<Tick> next_due() const;

  [[nodiscard]] protocol::Encoded describe(const Header& header, Tick now) const;

 private:
  std::optional<SeatIndex> host_;
  std::vector<SeatIndex> away_;
  std::map<PlayerId, Tick> kept_until_;
  std::optional<Tick> begins_at_;
  /// With nobody away.
  bool full_ = false;
};

}  // namespace tickhall::matches
