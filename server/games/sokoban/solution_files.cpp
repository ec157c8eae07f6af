#include "games/sokoban/solution_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <ranges>

#include "games/sokoban/setup.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/files.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

/// After a key and on one line, no text can pass for a board or for moves. Without "<" it cannot pass for XML.
std::string key_line(std::string_view key, std::string value) {
  for (const std::string_view line_end : {"\n", "\r", "\u2028", "\u2029"}) boost::replace_all(value, line_end, " ");
  boost::replace_all(value, "<", "‹");
  return value.empty() ? "" : fmt::format("{}: {}\n", key, value);
}

/// The line above a board has no key, so it must be plain words, with a letter that is no square and no move.
bool fits_title_line(std::string_view title) {
  const auto is_plain = [](char symbol) { return is_one_of(ascii_lower(symbol), "bdlpruw0123456789 ',!?"); };
  const auto is_other_letter = [](char symbol) { return is_one_of(ascii_lower(symbol), "acefghijkmnoqstvxyz"); };
  return std::ranges::any_of(title, is_other_letter) &&
         std::ranges::all_of(title, [&](char symbol) { return is_plain(symbol) || is_other_letter(symbol); });
}

std::string write_board(const Json& rows) {
  std::string board;
  for (const std::string row : rows) board.append(row.empty() ? "-" : row).append(rows.size() == 1 ? "|\n" : "\n");
  return board;
}

std::string write_moves(const SolvedLevel::Solution& solution) {
  constexpr std::size_t width = 70;
  std::string text = fmt::format("\nSolution {}/{}\n", solution.measures.at("moves"), solution.measures.at("pushes"));
  for (std::size_t at = 0; at < solution.code.size(); at += width) text.append(solution.code, at, width) += '\n';
  return text;
}

std::string write_sok(std::span<const SolvedLevel> levels) {
  std::string file = "Collection: Tickhall solutions\n";
  for (int position = 1; const SolvedLevel& level : levels) {
    const Json setup = read_json(level.setup);
    const Json about = setup.value("about", Json::object());
    const Json origin = about.value("collection", Json::object());
    const std::string title = about.value("title", "");
    file += fmt::format("\n{}\n\n", fits_title_line(title) ? title : fmt::format("Level {}", position));
    file += write_board(setup.at("rows"));
    file += key_line("Title", title) + key_line("Author", about.value("author", origin.value("author", "")));
    file += key_line("From", origin.value("title", "")) + key_line("Comment", about.value("notes", ""));
    file += key_line("Rule", setup.value("rule", ""));
    for (const SolvedLevel::Solution& solution : level.solutions) file += write_moves(solution);
    ++position;
  }
  return file;
}

SolutionFile read_solutions(std::string_view bytes, const ReadOptions& options) {
  const Collection collection = read_collection(bytes, options);
  require_a_level(collection);
  SolutionFile file{.levels = levels_of(collection, "")};
  for (std::size_t index = 0; const CollectedLevel& level : collection.levels) {
    for (const auto& [lurd, fault] : level.solutions) file.solutions.push_back({level.line, index, lurd, fault});
    ++index;
  }
  if (file.solutions.empty()) throw Refusal(errors::bad_file, messages::file_has_no_solution());
  for (const SkippedLevel& level : collection.skipped)
    file.solutions.push_back({.line = level.line, .fault = level.reason});
  return file;
}

/// One for each rule, numbered anew.
std::vector<LevelFile> gather_by_rule(std::vector<Level> levels) {
  std::map<std::string, LevelFile> by_rule;
  for (Level& level : levels) {
    Json setup = read_json(level.setup);
    std::vector<Level>& gathered = by_rule[setup.value("rule", "")].levels;
    level.position = static_cast<int>(gathered.size()) + 1;
    setup["about"]["position"] = level.position;
    setup["about"]["collection"]["rule"] = setup["rule"];
    level.setup = dump(setup);
    gathered.push_back(std::move(level));
  }
  std::vector<LevelFile> files;
  std::ranges::move(std::views::values(by_rule), std::back_inserter(files));
  return files;
}

/// A line can be longer than one paste may be.
std::vector<std::string> pastes_of(const std::string& lurd) {
  constexpr std::size_t most_at_once = 50'000;
  std::vector<std::string> actions;
  for (std::size_t at = 0; at < lurd.size(); at += most_at_once) {
    actions.push_back(dump({{"kind", "paste"}, {"lurd", lurd.substr(at, most_at_once)}}));
  }
  return actions;
}

}  // namespace

const SolutionFiles& solution_files() {
  static constexpr SolutionFiles files{"sok", write_sok, read_solutions, gather_by_rule, pastes_of};
  return files;
}

}  // namespace tickhall::games::sokoban
