#include "games/manufactoria/solution_files.hpp"

#include <fmt/core.h>

#include <map>

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/codes/code_file.hpp"
#include "games/manufactoria/defining.hpp"
#include "games/manufactoria/wire.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/files.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

/// A custom level's name is left to its code, where it is escaped.
std::string write_codes(std::span<const SolvedLevel> levels) {
  std::string file;
  for (const SolvedLevel& level : levels) {
    const std::string id = read_json(level.setup).value("id", "");
    for (const auto& [code, measures] : level.solutions) {
      file += fmt::format("# {}, {} parts, time {}\n{}\n\n", id, measures.at("parts"), measures.at("time"), code);
    }
  }
  return file;
}

class CodeCollector {
 public:
  void add(const Pasted& pasted, std::string_view piece) {
    FiledSolution& solution = file_.solutions.emplace_back(FiledSolution{.line = pasted.place_of(piece).line});
    try {
      const Link link = split_link(pasted, piece);
      const std::optional<Level> level = read_level(pasted, link);
      if (!level) throw BadText({.cause = "no_level", .reason = messages::code_has_no_level()});
      solution.code = write_code(*level, read_machine(pasted, link, *level).machine);
      solution.level = index_of(*level);
    } catch (const BadText& bad) {
      solution.fault = message_of(bad.fault());
    }
  }

  SolutionFile file() && { return std::move(file_); }

 private:
  std::size_t index_of(const Level& level) {
    const auto [known, is_new] = indexes_.emplace(level.custom ? level.custom->text : level.id, file_.levels.size());
    if (is_new) {
      games::Level& stored = file_.levels.emplace_back(level_to_store(level));
      if (stored.records.empty()) stored.records = level.custom ? own_variant_id(stored.setup) : level.id;
    }
    return known->second;
  }

  SolutionFile file_;
  std::map<std::string, std::size_t> indexes_;
};

SolutionFile read_codes(std::string_view bytes, const ReadOptions& /*options*/) {
  try {
    const Pasted pasted(text_of_file(bytes));
    const std::vector<std::string_view> pieces = find_codes(pasted);
    if (pieces.empty()) throw Refusal(errors::bad_file, messages::no_share_code());
    if (pieces.size() > most_solutions) {
      throw Refusal(errors::too_large, messages::too_many_solutions({.most = most_solutions}));
    }
    CodeCollector collector;
    for (const std::string_view piece : pieces) collector.add(pasted, piece);
    return std::move(collector).file();
  } catch (const BadText& bad) {
    throw refusal_for(errors::bad_file, bad.fault());
  }
}

std::vector<LevelFile> each_alone(std::vector<games::Level> levels) {
  std::vector<LevelFile> files(levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index) files[index].levels.push_back(std::move(levels[index]));
  return files;
}

/// Bare parts also fit a copy of the level that has another name.
std::vector<std::string> load_and_submit(const std::string& code) {
  const Pasted pasted(code);
  const std::string parts(split_link(pasted, pasted.text()).code.value_or(""));
  return {dump({{"kind", "load"}, {"code", parts}}), R"({"kind":"submit"})"};
}

}  // namespace

const SolutionFiles& solution_files() {
  static constexpr SolutionFiles files{"txt", write_codes, read_codes, each_alone, load_and_submit};
  return files;
}

}  // namespace tickhall::games::manufactoria
