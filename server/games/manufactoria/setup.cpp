#include "games/manufactoria/setup.hpp"

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/numbers.hpp"
#include "games/manufactoria/wire.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

Json example_tape(const Level& level, const Tape& tape) {
  Json json = {{"symbols", tape}, {"length", tape.size()}};
  const auto [left, right] = sides_of(tape);
  if (level.shows_numbers && is_word(tape)) json["numbers"] = Json::array({decimal(tape)});
  if (level.shows_numbers && is_pair(tape)) json["numbers"] = Json::array({decimal(left), decimal(right)});
  return json;
}

Level level_named_by(const Fields& setup) {
  const std::string& id = setup.text("id");
  if (const Level* level = find_level(id)) return *level;
  if (id != custom_id) throw Refusal(errors::bad_request, messages::unknown_manufactoria_level({.id = id}));
  try {
    return read_custom_link(setup.object("custom").text("link"));
  } catch (const BadText& bad) {
    throw refusal_for(errors::bad_request, bad.fault());
  }
}

}  // namespace

std::string write_setup(const Level& level) {
  Json setup = {{"id", level.id}, {"size", level.side}, {"kind", "accept"}, {"numeric", level.shows_numbers}};
  for (const char part : level.parts) setup["parts"].push_back(std::string(1, part));
  for (const auto& [tape, expected] : level.examples) {
    Json example = {{"tape", example_tape(level, tape)}, {"expected", {{"accept", expected.accept}}}};
    if (expected.output) example["expected"]["output"] = example_tape(level, *expected.output);
    setup["examples"].push_back(std::move(example));
    if (expected.output) setup["kind"] = "transform";
  }
  if (level.number != 0) setup["number"] = level.number;
  if (level.task) {
    setup["domain"] = name_of(level.task->domain);
    setup["timed_symbols"] = level.task->timed_symbols;
  }
  if (level.custom)
    setup["custom"] = {{"name", level.custom->name},
                       {"description", level.custom->description},
                       {"link", "?ctm=" + level.custom->text}};
  if (level.definition) {
    setup["custom"]["defined"] = true;
    setup["kind"] = level.definition->rewrites ? "transform" : "accept";
  }
  return dump(setup);
}

Level read_setup(const Fields& setup, std::string_view secret) {
  Level level = level_named_by(setup);
  if (write_setup(level) != setup.dump()) {
    throw Refusal(errors::bad_request, messages::setup_not_of_level({.id = level.id}));
  }
  if (level.definition) level.definition->machine = secret;
  return level;
}

}  // namespace tickhall::games::manufactoria
