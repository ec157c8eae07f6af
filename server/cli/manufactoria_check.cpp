#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "games/manufactoria/wire.hpp"

namespace tickhall::cli {
namespace {

using namespace games::manufactoria;

const Level* chosen_level(const Arguments& arguments) {
  if (!arguments.has("--level")) return nullptr;
  const std::string& name = arguments.text("--level");
  if (const Level* level = find_level(name)) return level;
  throw WrongCall("--level must be a level's id, such as no-red, or a number from 1 to 31, not " + quote(name) + ".");
}

bool is_correct(const Check& check) {
  return check.verdict && games::manufactoria::is_correct(*check.verdict);
}

void print_as_text(const Check& check, std::string_view prefix) {
  const std::string on_level = check.level ? " on " + title_of(*check.level).english : "";
  fmt::print("{}{}{}. {}\n", prefix, name_of(check), on_level, message_of(check).english);
  if (!check.assembly) return;
  const auto& [machine, warnings, dropped] = *check.assembly;
  for (const Warning& warning : warnings) fmt::print("  {}\n", message_of(warning));
  if (dropped > warnings.size()) fmt::print("  Dropped {} more.\n", dropped - warnings.size());
}

int report_one(const Check& check, bool as_json) {
  as_json ? fmt::print("{}\n", write_report(check)) : print_as_text(check, "");
  return is_correct(check) ? exit_success : exit_failure;
}

int report_each(const std::vector<Check>& checks, bool as_json) {
  const auto correct = std::ranges::count_if(checks, is_correct);
  if (as_json) {
    fmt::print("{}\n", write_reports(checks));
  } else {
    for (const Check& check : checks) print_as_text(check, fmt::format("Line {}: ", check.line));
    fmt::print("{} of {} correct.\n", correct, checks.size());
  }
  return correct == std::ssize(checks) ? exit_success : exit_failure;
}

int check(const Arguments& arguments) {
  const Level* level = chosen_level(arguments);
  const bool as_json = arguments.has("--json");
  const std::string& given = arguments.text("CODE");
  std::error_code not_a_path;
  const bool is_file = given != "-" && std::filesystem::exists(given, not_a_path);
  const std::string text = is_file || given == "-" ? read_input(given, largest_file_mebibytes) : given;
  try {
    if (!is_file) {
      const Check one = check_code(text, level);
      if (!one.fault || one.fault->cause != "several_codes") return report_one(one, as_json);
    }
    return report_each(check_file(text, level), as_json);
  } catch (const BadText& bad) {
    return report_one({.fault = bad.fault()}, as_json);
  }
}

}  // namespace

Command manufactoria_check_command() {
  return {.words = {"manufactoria", "check"},
          .help = "Judge a share code, or every code in a file, and succeed only if all are correct",
          .parameters = {{"CODE", "", "A share code, a file of them, or - for standard input"},
                         {"--level", "ID", "The level for bare parts: its id, or its number in the 2010 game"},
                         {"--json", "", "Print one JSON object"}},
          .examples = {"tickhall manufactoria check '?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;'",
                       "tickhall manufactoria check --level accept-all --json 'c12:6f3;c12:7f3;c12:8f3;'"},
          .run = check};
}

}  // namespace tickhall::cli
