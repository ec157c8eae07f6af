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
  ViewSchedule(std::size_t seats, Tick interval) : interval_(interval), views_(seats + 1) {}

  /// Each viewpoint is to see it once its interval has passed.
  void note_change() { ++version_; }
  /// The same, but this seat made it, and does not wait.
  void note_change_by(SeatIndex seat);
  /// Nobody waits for this one.
  void note_news() { news_version_ = ++version_; }

  /// True if the viewpoint is due a frame by that tick. It then counts as sent.
  bool take_due(games::Viewpoint viewpoint, Tick tick);

  [[nodiscard]] std::optional<Tick> next_due() const;

 private:
  struct View {
    std::uint64_t version = 0;
    Tick waits_until = 0;
    bool awaits_answer = false;
  };

  [[nodiscard]] std::optional<Tick> due(const View& view) const;

  Tick interval_;
  /// By seat, and then the spectators'.
  std::vector<View> views_;
  std::uint64_t version_ = 0;
  std::uint64_t news_version_ = 0;
};

}  // namespace tickhall::matches
