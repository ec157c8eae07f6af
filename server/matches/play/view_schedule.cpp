#include "matches/play/view_schedule.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace tickhall::matches {
namespace {

constexpr Tick never_due = std::numeric_limits<Tick>::max();

}  // namespace

void ViewSchedule::note_change_by(SeatIndex seat) {
  note_change();
  seats_.at(seat).awaits_answer = true;
}

void ViewSchedule::note_retired(SeatIndex seat) {
  if (!std::exchange(seats_.at(seat).retired, true)) note_change_by(seat);
}

bool ViewSchedule::take_due_for_player(SeatIndex seat, Tick tick) {
  Seat& own = seats_.at(seat);
  if (due(own) > tick) return false;
  const bool answers = std::exchange(own.awaits_answer, false);
  if (answers) own.answers_paid_at = std::max(own.answers_paid_at, tick) + answer_interval_;
  // A player who has just moved will soon move again, and the answer to that shows the others too.
  own.player = {version_, tick + (answers ? 2 * interval_ : interval_) - head_start(seat, own.player)};
  return true;
}

bool ViewSchedule::take_due_for_followers(SeatIndex seat, Tick tick) {
  View& view = seats_.at(seat).followers;
  if (due(view) > tick) return false;
  view = {version_, tick + interval_ - head_start(seat, view)};
  return true;
}

bool ViewSchedule::take_due_for_overview(Tick tick, Tick interval) {
  if (due(overview_) > tick) return false;
  overview_ = {version_, tick + interval};
  return true;
}

std::optional<Tick> ViewSchedule::next_due() const {
  Tick first = due(overview_);
  for (const Seat& seat : seats_) first = std::min({first, due(seat), due(seat.followers)});
  return first == never_due ? std::nullopt : std::optional(first);
}

Tick ViewSchedule::due(const View& view) const {
  if (view.version == version_) return never_due;
  return view.version < news_version_ ? 0 : view.waits_until;
}

Tick ViewSchedule::due(const Seat& seat) const {
  if (!seat.awaits_answer) return due(seat.player);
  return std::min(due(seat.player), seat.answers_paid_at - ((answers_in_a_burst - 1) * answer_interval_));
}

/// News reaches all at once. The frames after it are spread over the interval, so that no tick has to send them all.
Tick ViewSchedule::head_start(SeatIndex seat, const View& view) const {
  return view.version < news_version_ ? static_cast<Tick>(seat / most_seats) % interval_ : 0;
}

}  // namespace tickhall::matches
