#include "matches/log/playback.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::matches {

Playback::Playback(Checkpoint from, LogSource log)
    : timeline_(std::move(from.timeline)), log_(std::move(log), from.place), frame_(from.frame) {}

bool Playback::next_frame() {
  const Tick last_frame = timeline_.tick();
  const games::Simulation& simulation = timeline_.simulation();
  const std::optional<Tick> interval = simulation.turn_based() ? std::nullopt : simulation.view_interval();
  for (;;) {
    const std::optional<Tick> wake = timeline_.next_wake();
    if (log_.peek() == nullptr && !wake) return false;
    const Tick logged = log_.peek() == nullptr ? largest_integer : log_.peek()->tick;
    const Tick tick = std::min(logged, wake.value_or(logged));
    for (; log_.peek() != nullptr && log_.peek()->tick <= tick; log_.pop()) {
      timeline_.replay(*log_.peek(), Timeline::Verdicts::believe);
    }
    const games::Change change = timeline_.advance_to(tick);
    const bool stale = change == games::Change::foreseeable && tick - last_frame >= heartbeat;
    const bool due = interval ? tick - last_frame >= *interval || simulation.over() : tick == logged || stale;
    if (due || change == games::Change::news) break;
  }
  ++frame_;
  return true;
}

}  // namespace tickhall::matches
