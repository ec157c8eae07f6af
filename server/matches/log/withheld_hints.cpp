#include "matches/log/withheld_hints.hpp"

#include <map>
#include <span>

#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"

namespace tickhall::matches {

std::string without_withheld_hints(const Header& header, std::string log) {
  if (log.find(R"("solution":{)") == std::string::npos) return log;
  const std::vector<Fields> entries = parse_log(log);
  Json cut = Json::parse("[" + log + "]");
  Timeline timeline(header);

  std::map<SeatIndex, std::string*> lines_in_use;
  const auto cut_line_of = [&](SeatIndex seat) {
    const auto line = lines_in_use.extract(seat);
    if (line.empty()) return;
    const std::size_t withheld = timeline.outcome().seats.at(seat).hints.moves_withheld;
    line.mapped()->resize(line.mapped()->size() - withheld);
  };
  std::size_t played = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    Json& entry = cut[index];
    if (!entry.contains("event") || entry["event"]["kind"] != "hint") continue;
    timeline.replay(std::span(entries).subspan(played, index - played), Timeline::Verdicts::believe);
    played = index;
    cut_line_of(entry["seat"]);
    lines_in_use[entry["seat"]] = entry["event"]["line"].get_ptr<std::string*>();
  }
  timeline.replay(std::span(entries).subspan(played), Timeline::Verdicts::believe);
  while (const std::optional<Tick> wake = timeline.next_wake()) timeline.advance_to(*wake);
  for (SeatIndex seat = 0; seat < header.players.size(); ++seat) cut_line_of(seat);

  const std::string list = dump(cut);
  return list.substr(1, list.size() - 2);
}

}  // namespace tickhall::matches
