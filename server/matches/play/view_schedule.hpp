#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/simulation.hpp"

namespace tickhall::matches {

/// When each viewpoint is due a frame, in a match whose seats each have their own view. Noting a change costs the same
/// however many seats there are. Ticks are the match's own.
class ViewSchedule {
 public:
  /// So many answers may come in a row, in a game that moves by itself. After them a seat gets one each interval.
  static constexpr Tick answers_in_a_burst = 16;

  ViewSchedule(std::size_t seats, Tick interval, bool turn_based)
      : interval_(interval), answer_interval_(turn_based ? 0 : interval), seats_(seats) {}

  /// Each viewpoint is to see it once its interval has passed.
  void note_change() { ++version_; }
  /// The same, but this seat made it, and does not wait.
  void note_change_by(SeatIndex seat);
  /// The same again, the first time that it is called for a seat.
  void note_retired(SeatIndex seat);
  /// Nobody waits for this one.
  void note_news() { news_version_ = ++version_; }

  // True if they are due a frame by that tick. It then counts as sent.
  bool take_due_for_player(SeatIndex seat, Tick tick);
  bool take_due_for_followers(SeatIndex seat, Tick tick);
  bool take_due_for_overview(Tick tick, Tick interval);

  [[nodiscard]] std::optional<Tick> next_due() const;

 private:
  struct View {
    std::uint64_t version = 0;
    Tick waits_until = 0;
  };
  struct Seat {
    View player;
    View followers;
    /// The tick that its answers so far would reach, at one each interval.
    Tick answers_paid_at = 0;
    bool awaits_answer = false;
    bool retired = false;
  };

  [[nodiscard]] Tick due(const View& view) const;
  [[nodiscard]] Tick due(const Seat& seat) const;
  [[nodiscard]] Tick head_start(SeatIndex seat, const View& view) const;

  Tick interval_;
  Tick answer_interval_;
  std::vector<Seat> seats_;
  View overview_;
  std::uint64_t version_ = 0;
  std::uint64_t news_version_ = 0;
};

}  // namespace tickhall::matches
