// A file of Sokoban levels, in any dialect and encoding, or a zip file of such.

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/restoring.hpp"
#include "fuzz/target.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/setup.hpp"
#include "games/sokoban/solution_files.hpp"

namespace tickhall::fuzz {
namespace {

using namespace games::sokoban;

/// The length picks them, which leaves every input a plain level file.
games::ReadOptions options_for(std::string_view file) {
  constexpr std::array<const char*, 7> encodings{"", "", "", "", "windows-1251", "Shift_JIS", "UTF-8"};
  return {{"rule", file.size() % 2 == 0 ? "classic" : "locking"},
          {"encoding", encodings.at(file.size() % encodings.size())}};
}

/// SLC is the one dialect that can write any rows as they are.
std::string as_slc(const CollectedLevel& level) {
  return fmt::format("<SokobanLevels><LevelCollection><Level><L>{}</L></Level></LevelCollection></SokobanLevels>",
                     fmt::join(level.rows, "</L><L>"));
}

void check_level(const CollectedLevel& level, const games::Level& offered) {
  require_json(offered.setup);
  Board board = board_of(Fields::parse(offered.setup));
  require(board.rows() == level.rows, "a level's setup gives its board");
  require(std::max(board.width(), board.height()) <= longest_side, "a board keeps its limit");

  const Collection again = read_collection(as_slc(level), {{"rule", std::string(name_of(level.rule))}});
  require(again.levels.size() == 1 && again.levels[0].rows == level.rows, "a level, written out, reads the same");

  if (level.solution.empty()) return;
  require(play_lurd(board, level.solution) == level.solution && board.all_boxes_on_goals(), "a kept solution wins");

  if (std::ranges::none_of(level.rows, [](const std::string& row) { return row.find('#') != std::string::npos; }))
    return;
  const games::SolvedLevel solved{offered.setup, {{level.solution, {{"moves", 1}, {"pushes", 1}}}}};
  const games::SolutionFile back = solution_files().read(solution_files().write({&solved, 1}), {});
  require(back.levels.size() == 1 && back.levels[0].records == offered.records, "an exported level reads the same");
  require(back.solutions.size() == 1 && back.solutions[0].code == level.solution,
          "an exported solution reads the same");
}

}  // namespace

void try_input(std::string_view input) {
  unless_refused([&] { return read_sketch(input); });
  const std::optional<Collection> collection =
      unless_refused([&] { return read_collection(input, options_for(input)); });
  if (!collection) return;
  require(!collection->levels.empty() || !collection->skipped.empty(), "a file without a board is refused");
  for (const games::SkippedLevel& skipped : collection->skipped) {
    require(skipped.line >= 1 && !skipped.reason.english.empty(), "a skipped level has a line and a reason");
  }
  require_json(describe(*collection, "id"));

  const std::vector<games::Level> offered = levels_of(*collection, "id");
  for (std::size_t index = 0; index < collection->levels.size(); ++index) {
    check_level(collection->levels[index], offered.at(index));
  }
  check_restoring(solution_files(), input, options_for(input));
}

}  // namespace tickhall::fuzz
