#include "matches/log/withheld_hints.hpp"

#include <string_view>

namespace tickhall::matches {

void WithheldHints::follow(const LogEntry& entry, std::string& file) {
  if (!entry.n && entry.content.text("kind") == "hint") {
    constexpr std::string_view field = R"("line":")";
    const auto seat = static_cast<SeatIndex>(entry.seat);
    cut_line_of(seat, file);
    line_ends_[seat] = file.rfind(field) + field.size() + entry.content.text("line").size();
  }
  timeline_.replay(entry, Timeline::Verdicts::believe);
}

void WithheldHints::finish(std::string& file) {
  while (const std::optional<Tick> wake = timeline_.next_wake()) timeline_.advance_to(*wake);
  while (!line_ends_.empty()) cut_line_of(line_ends_.begin()->first, file);
}

void WithheldHints::cut_line_of(SeatIndex seat, std::string& file) {
  const auto line_end = line_ends_.extract(seat);
  if (line_end.empty()) return;
  const std::size_t withheld = timeline_.outcome().seats.at(seat).hints.moves_withheld;
  file.erase(line_end.mapped() - withheld, withheld);
  for (auto& [other, end] : line_ends_) {
    if (end > line_end.mapped()) end -= withheld;
  }
}

}  // namespace tickhall::matches
