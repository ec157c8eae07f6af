#include "games/manufactoria/wire.hpp"

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/numbers.hpp"
#include "protocol/json.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::array<std::string_view, 4> drop_names{"off_board", "on_entry", "on_exit", "replaced"};

template <typename Enum, std::size_t Count>
std::string_view name_in(const std::array<std::string_view, Count>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

Json letter(char letter) {
  return std::string(1, letter);
}

Json describe(Point cell) {
  return {{"x", cell.x}, {"y", cell.y}};
}

Json describe(const Custom& custom) {
  return {{"name", custom.name}, {"description", custom.description}, {"link", "?ctm=" + custom.text}};
}

Json describe(const Part& part) {
  Json json = {{"letter", letter(part.letter)}, {"x", part.cell.x}, {"y", part.cell.y}, {"f", part.facing}};
  if (part.horizontal != 0) json["h"] = letter(part.horizontal);
  if (part.vertical != 0) json["v"] = letter(part.vertical);
  return json;
}

Json describe(const Warning& warning) {
  Json json = describe(warning.part.cell);
  json["cause"] = name_in(drop_names, warning.cause);
  json["letter"] = letter(warning.part.letter);
  return json;
}

template <typename Item>
Json describe_all(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(describe(item));
  return list;
}

void add_level(Json& json, const Level& level) {
  json["level"] = level.id;
  if (level.custom) json["custom"] = describe(*level.custom);
  if (level.definition) json["custom"]["defined"] = true;
}

void add_code(Json& json, const Level& level, const Assembly& assembly) {
  json["code"] = write_code(level, assembly.machine);
  json["only_here"] = loads_only_here(level, assembly.machine);
  json["warnings"] = describe_all(assembly.warnings);
  json["dropped"] = assembly.dropped;
}

Json describe(const Fault& fault) {
  Json json = describe(message_of(fault));
  json["cause"] = fault.cause;
  if (fault.place) json.update({{"line", fault.place->line}, {"column", fault.place->column}});
  if (!fault.text.empty()) json["text"] = fault.text;
  if (fault.index != 0) json["index"] = fault.index;
  if (fault.letter != 0) json["letter"] = letter(fault.letter);
  if (fault.cell) json["cell"] = describe(*fault.cell);
  if (fault.level) add_level(json, *fault.level);
  if (fault.limit != 0) json["limit"] = fault.limit;
  return json;
}

Json describe(const Level& level, const Tape& tape) {
  Json json = {{"symbols", tape.substr(0, longest_shown_tape)}, {"length", tape.size()}};
  if (!level.shows_numbers) return json;
  const auto [left, right] = sides_of(tape);
  if (is_word(tape)) json["numbers"] = Json::array({decimal(tape)});
  if (is_pair(tape)) json["numbers"] = Json::array({decimal(left), decimal(right)});
  return json;
}

Json describe(const Level& level, const Expected& expected) {
  Json json = {{"accept", expected.accept}};
  if (expected.output) json["output"] = describe(level, *expected.output);
  return json;
}

Json describe(const Level& level, const std::optional<Expected>& expected, const Trial& trial) {
  Json json = {{"ending", name_in(ending_names, trial.ending)},
               {"steps", trial.steps},
               {"cell", describe(trial.cell)},
               {"output", describe(level, trial.tape)}};
  if (expected) json["passed"] = passes(level, *expected, trial);
  return json;
}

Json describe(const Level& level, const Machine& machine, const Verdict& verdict) {
  Json json = {{"verdict", name_of(verdict)}, {"parts", part_count(machine)}};
  if (!verdict.counterexample) {
    if (is_correct(verdict)) json["time"] = verdict.time;
    if (verdict.proven) json["proven"] = true;
    return json;
  }
  const auto& [tape, expected] = verdict.counterexample->example;
  json["counterexample"] = {{"tape", tape},
                            {"input", describe(level, tape)},
                            {"expected", describe(level, expected)},
                            {"trial", describe(level, expected, verdict.counterexample->trial)}};
  return json;
}

Json describe(const Check& check) {
  Json json = describe(message_of(check));
  json.update({{"line", check.line}, {"verdict", name_of(check)}});
  if (check.fault) json["fault"] = describe(*check.fault);
  if (!check.level) return json;
  add_level(json, *check.level);
  if (!check.assembly) return json;
  add_code(json, *check.level, *check.assembly);
  json["parts"] = part_count(check.assembly->machine);
  if (check.verdict) json.update(describe(*check.level, check.assembly->machine, *check.verdict));
  return json;
}

}  // namespace

std::string write_machine(const Level& level, const Assembly& assembly) {
  Json json = {{"parts", describe_all(assembly.machine.parts)}, {"count", part_count(assembly.machine)}};
  add_code(json, level, assembly);
  return dump(json);
}

std::string write_trial(const Level& level, const std::optional<Expected>& expected, const Trial& trial) {
  return dump(describe(level, expected, trial));
}

std::string write_run(const Level& level, const Run& run, std::string_view phase, std::int64_t move_ticks) {
  const TestTape& test_tape = run.test_tape();
  const Trial& trial = run.trial();
  const Json robot = {{"cell", describe(trial.cell)},
                      {"heading", games::name_of(trial.heading)},
                      {"trail", describe_all(run.trail())},
                      {"steps", trial.steps}};
  Json json = {{"source", name_in(source_names, run.source())}, {"phase", phase},
               {"input", describe(level, test_tape.tape)},      {"robot", robot},
               {"tape", describe(level, trial.tape)},           {"move_ticks", move_ticks}};
  if (test_tape.example) json["example"] = *test_tape.example;
  if (test_tape.expected) json["expected"] = describe(level, *test_tape.expected);
  if (run.tape_ended()) json["trial"] = describe(level, test_tape.expected, trial);
  return dump(json);
}

std::string write_verdict(const Level& level, const Machine& machine, const Verdict& verdict) {
  return dump(describe(level, machine, verdict));
}

std::string write_report(const Check& check) {
  return dump(describe(check));
}

std::string write_reports(const std::vector<Check>& checks) {
  Json reports = Json::array();
  for (const Check& check : checks) reports.push_back(describe(check));
  return dump({{"reports", reports}});
}

Refusal refusal_for(ErrorCode code, const Fault& fault) {
  return {code, message_of(fault), dump(describe(fault))};
}

}  // namespace tickhall::games::manufactoria
