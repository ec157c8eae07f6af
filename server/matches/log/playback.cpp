#include "matches/log/playback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "matches/log/timeline.hpp"

namespace tickhall::matches {
namespace {

constexpr std::int64_t most_frames = 1000;
constexpr std::size_t most_bytes = std::size_t{1024} * 1024;

void add_frame(FramePage& page, const Timeline& timeline, std::int64_t first) {
  const std::int64_t number = page.count++;
  page.ticks = timeline.tick();
  if (number < first || number >= first + most_frames || page.frames.size() >= most_bytes) return;
  fmt::format_to(std::back_inserter(page.frames), R"({}{{"tick":{},"state":{}}})", number == first ? "" : ",",
                 timeline.tick(), timeline.simulation().state());
}

}  // namespace

FramePage play_back(const Header& header, std::string_view log, std::int64_t first) {
  const std::vector<Fields> entries = parse_log(log);
  Timeline timeline(header);
  FramePage page;
  add_frame(page, timeline, first);

  for (auto next = entries.begin(); next != entries.end() || timeline.next_wake();) {
    const Tick logged = next == entries.end() ? largest_integer : next->integer("tick");
    const Tick tick = std::min(logged, timeline.next_wake().value_or(logged));
    const auto later =
        std::find_if(next, entries.end(), [&](const Fields& entry) { return entry.integer("tick") > tick; });
    timeline.replay(std::span(std::exchange(next, later), later), Timeline::Verdicts::believe);
    const games::Change change = timeline.advance_to(tick);
    const bool stale = change == games::Change::foreseeable && tick - page.ticks >= heartbeat;
    if (tick == logged || change == games::Change::news || stale) add_frame(page, timeline, first);
  }
  return page;
}

}  // namespace tickhall::matches
