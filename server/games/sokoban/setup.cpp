#include "games/sokoban/setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/ground.hpp"
#include "games/sokoban/lurd.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::sokoban {
namespace {

/// Every level and every match holds a copy of this much of the file's heading.
constexpr std::size_t heading_bytes_in_setup = 2000;

/// Leaderboards are stored under this, so it must never change.
std::string records_of(const CollectedLevel& level) {
  constexpr std::size_t digits = 32;
  return digest(fmt::format("{}|{}", name_of(level.rule), fmt::join(level.rows, "|"))).substr(0, digits);
}

Json describe(const Credits& credits) {
  Json described = Json::object();
  if (!credits.title.empty()) described["title"] = credits.title;
  if (!credits.author.empty()) described["author"] = credits.author;
  if (!credits.notes.empty()) described["notes"] = credits.notes;
  return described;
}

Json describe(const Credits& credits, Rule rule, std::string_view id) {
  Json described = describe(credits);
  described["rule"] = name_of(rule);
  if (!id.empty()) described["id"] = id;
  return described;
}

}  // namespace

std::vector<Level> levels_of(const Collection& collection, std::string_view id) {
  Credits heading = collection.credits;
  heading.notes = tidy(heading.notes, heading_bytes_in_setup);
  const Json origin = describe(heading, collection.rule, id);

  std::vector<Level> levels;
  for (const CollectedLevel& level : collection.levels) {
    Json about = describe(level.credits);
    about["position"] = level.position;
    about["ground"] = ground_of(Board(level.rows, level.rule));
    about["collection"] = origin;
    if (!level.solution.empty()) {
      about["par"] = {{"moves", level.solution.size()}, {"pushes", std::ranges::count_if(level.solution, is_push)}};
    }
    const Json setup = {{"rule", name_of(level.rule)}, {"rows", level.rows}, {"about", std::move(about)}};
    levels.push_back({level.position, dump(setup), level.credits.title, records_of(level)});
  }
  return levels;
}

std::string describe(const Collection& collection, std::string_view id) {
  return dump(describe(collection.credits, collection.rule, id));
}

std::string fingerprint_of(const Collection& collection) {
  std::string all;
  for (const CollectedLevel& level : collection.levels) {
    all += fmt::format("{}:{};", level.position, records_of(level));
  }
  return digest(all);
}

Board board_of(const Fields& setup) {
  return {setup.texts("rows"), rule_named(setup.text("rule"))};
}

}  // namespace tickhall::games::sokoban
