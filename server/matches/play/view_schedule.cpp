#include "matches/play/view_schedule.hpp"

#include <algorithm>

namespace tickhall::matches {

void ViewSchedule::note_change_by(SeatIndex seat) {
  note_change();
  views_.at(seat).awaits_answer = true;
}

bool ViewSchedule::take_due(games::Viewpoint viewpoint, Tick tick) {
  View& view = viewpoint ? views_.at(*viewpoint) : views_.back();
  if (due(view).value_or(tick + 1) > tick) return false;
  // A player who has just moved will soon move again, and the answer to that shows the others too.
  view = {.version = version_, .waits_until = tick + (view.awaits_answer ? 2 * interval_ : interval_)};
  return true;
}

std::optional<Tick> ViewSchedule::next_due() const {
  std::optional<Tick> first;
  for (const View& view : views_) {
    if (const std::optional<Tick> tick = due(view)) first = std::min(first.value_or(*tick), *tick);
  }
  return first;
}

std::optional<Tick> ViewSchedule::due(const View& view) const {
  if (view.version == version_) return std::nullopt;
  return view.awaits_answer || view.version < news_version_ ? 0 : view.waits_until;
}

}  // namespace tickhall::matches
