#include "cli/sokoban_file.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

namespace sokoban = games::sokoban;

sokoban::Collection read_file(const Arguments& arguments) {
  games::ReadOptions options;
  for (const std::string name : {"rule", "encoding"}) {
    if (arguments.has("--" + name)) options[name] = arguments.text("--" + name);
  }
  try {
    return sokoban::read_collection(read_input(arguments.text("FILE"), sokoban::largest_file_mebibytes), options);
  } catch (const Refusal& refusal) {
    if (refusal.code() == errors::bad_request) throw WrongCall(refusal.what());
    throw;
  }
}

}  // namespace

std::vector<Parameter> with_file_parameters(std::vector<Parameter> own) {
  own.insert(own.end(), {{"FILE", "", "Levels as XSB, SOK, SLC or a zip file, or - for standard input"},
                         {"--rule", "RULE", "classic (the default), or locking: a box on a goal is fixed there"},
                         {"--encoding", "NAME", "Such as windows-1251, where the one detected is wrong"},
                         {"--json", "", "Print one JSON object"}});
  return own;
}

int use_collection(const Arguments& arguments, const std::function<int(const sokoban::Collection&, Json&)>& use) {
  const bool as_json = arguments.has("--json");
  Json answer = {{"skipped", Json::array()}};
  int status = exit_failure;
  try {
    const sokoban::Collection collection = read_file(arguments);
    answer["encoding"] = collection.encoding;
    answer["skipped"] = collection.skipped;
    for (const auto& [position, line, reason] : collection.skipped) {
      if (!as_json) fmt::print(stderr, "Skipped level {} on line {}: {}\n", position, line, reason.english);
    }
    sokoban::require_a_level(collection);
    status = use(collection, answer);
  } catch (const WrongCall&) {
    throw;
  } catch (const std::runtime_error& error) {
    if (!as_json) throw;
    answer["error"] = error.what();
  }
  if (as_json) fmt::print("{}\n", dump(answer));
  return status;
}

}  // namespace tickhall::cli
