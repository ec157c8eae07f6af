#include "games/manufactoria/codes/code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/manufactoria/codes/custom.hpp"
#include "protocol/messages/games.hpp"
#include "protocol/messages/manufactoria.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr int first_custom_number = 32;
constexpr std::size_t longest_code = std::size_t{16} * 1024;

/// Reads what is between two semicolons.
class PartReader {
 public:
  PartReader(const Pasted& pasted, std::string_view text, std::size_t index)
      : pasted_(&pasted), text_(text), rest_(text), index_(index) {}

  Part read() {
    Part part;
    part.letter = letter(all_letters, "bad_letter", messages::part_needs_letter);
    part.cell.x = coordinate();
    letter(":", "bad_position", messages::part_needs_position);
    part.cell.y = coordinate();
    part.facing = facing(facings_of(part.letter));
    part.horizontal = lane('h', part);
    part.vertical = lane('v', part);
    if (rest_.starts_with('h') || rest_.starts_with('v')) refuse("bad_lane", messages::part_lanes_misplaced);
    if (!rest_.empty()) refuse("missing_separator", messages::part_needs_separator);
    return part;
  }

 private:
  /// Called only for a part that breaks it.
  using Rule = Message (*)();

  char letter(std::string_view allowed, std::string_view cause, Rule rule) {
    if (rest_.empty() || !is_one_of(rest_.front(), allowed)) refuse(cause, rule);
    const char found = rest_.front();
    rest_.remove_prefix(1);
    return found;
  }

  [[nodiscard]] std::string_view number() const { return rest_.substr(0, rest_.find_first_not_of("-0123456789")); }

  int coordinate() {
    const std::optional<int> value = small_integer(number());
    if (!value) refuse("bad_position", messages::part_needs_position);
    rest_.remove_prefix(number().size());
    return *value;
  }

  int facing(int facings) {
    const std::string_view digits = std::string_view("01234567").substr(0, static_cast<std::size_t>(facings));
    const Rule rule = facings == 4 ? messages::part_needs_facing_to_3 : messages::part_needs_facing_to_7;
    letter("f", "bad_facing", rule);
    if (number().size() != 1) refuse("bad_facing", rule);
    return letter(digits, "bad_facing", rule) - '0';
  }

  char lane(char axis, const Part& part) {
    if (!rest_.starts_with(axis)) return 0;
    if (part.letter != 'i') refuse("bad_lane", messages::part_cannot_have_lane);
    rest_.remove_prefix(1);
    return letter(colours, "bad_lane", messages::part_needs_lane_colour);
  }

  [[noreturn]] void refuse(std::string_view cause, Rule rule) const {
    pasted_->refuse(rest_, {.cause = cause,
                            .reason = messages::bad_part({.index = index_, .text = text_, .rule = rule()}),
                            .text = std::string(text_),
                            .index = index_});
  }

  const Pasted* pasted_;
  std::string_view text_;
  std::string_view rest_;
  std::size_t index_;
};

/// The first letter in a part that the level does not allow, or 0.
char forbidden_letter(const Part& part, const Level& level) {
  for (const char letter : {part.letter, part.horizontal, part.vertical}) {
    if (letter != 0 && !is_one_of(letter, level.parts)) return letter;
  }
  return 0;
}

Message part_name(char letter) {
  constexpr std::array names{
      messages::conveyor,    messages::crossing,   messages::blue_red_branch, messages::yellow_green_branch,
      messages::blue_writer, messages::red_writer, messages::green_writer,    messages::yellow_writer};
  return names.at(all_letters.find(letter))();
}

}  // namespace

std::optional<Level> read_level(const Pasted& pasted, const Link& link) {
  if (!link.level) return link.custom ? std::optional(read_custom(pasted, *link.custom)) : std::nullopt;
  const std::optional<int> number = small_integer(*link.level);
  if (const Level* level = find_level(number ? std::to_string(*number) : std::string(*link.level))) return *level;
  if (number < first_custom_number) {
    pasted.refuse(*link.level, {.cause = "unknown_level", .reason = messages::unknown_level({.id = *link.level})});
  }
  if (!link.custom) {
    pasted.refuse(*link.level, {.cause = "custom_missing", .reason = messages::custom_missing({.level = *link.level})});
  }
  return read_custom(pasted, *link.custom);
}

Level read_custom_link(std::string_view text) {
  const Pasted pasted(text);
  const Link link = split_link(pasted, pasted.text());
  if (!link.custom) throw BadText({.cause = "custom_missing", .reason = messages::no_custom_level()});
  return read_custom(pasted, *link.custom);
}

Assembly read_machine(const Pasted& pasted, const Link& link, const Level& level) {
  if (link.level && !link.code) {
    pasted.refuse(*link.level, {.cause = "no_code", .reason = messages::no_code_after_level()});
  }
  std::vector<Part> parts;
  std::vector<std::string_view> pieces;
  for (std::string_view rest = link.code.value_or(""); !rest.empty();) {
    // A web form writes a space as "+".
    rest.remove_prefix(std::min(rest.find_first_not_of('+'), rest.size()));
    const std::string_view piece = take_until(rest, ';');
    if (piece.empty()) continue;
    parts.push_back(PartReader(pasted, piece, parts.size() + 1).read());
    pieces.push_back(piece);
  }

  Assembly assembly = assemble(parts, level.side);
  for (const Part& part : assembly.machine.parts) {
    const char letter = forbidden_letter(part, level);
    if (letter == 0) continue;
    const auto index = static_cast<std::size_t>(parts.rend() - std::find(parts.rbegin(), parts.rend(), part));
    pasted.refuse(
        pieces.at(index - 1),
        {.cause = "forbidden_part",
         .reason = messages::forbidden_part(
             {.index = index, .x = part.cell.x, .y = part.cell.y, .part = part_name(letter), .level = title_of(level)}),
         .index = index,
         .letter = letter,
         .cell = part.cell});
  }
  return assembly;
}

Assembly read_code(std::string_view text, const Level& level) {
  // A match reads this on its shard. The limit holds a full board and the level's own link, both percent-encoded.
  const std::size_t limit = longest_code + (level.custom ? 3 * level.custom->text.size() : 0);
  if (text.size() > limit) {
    throw BadText({.cause = "too_long",
                   .reason = messages::code_too_long({.most = limit, .count = text.size()}),
                   .limit = limit});
  }
  const Pasted pasted(text);
  const Link link = split_link(pasted, pasted.text());
  const std::optional<Level> named = read_level(pasted, link);
  if (named && !is_same_level(*named, level)) {
    throw BadText({.cause = "other_level",
                   .reason = messages::code_for_other_level({.named = title_of(*named), .level = title_of(level)}),
                   .level = named});
  }
  return read_machine(pasted, link, level);
}

std::string write_parts(const Machine& machine) {
  std::string code;
  for (const Part& part : machine.parts) {
    code += fmt::format("{}{}:{}f{}", part.letter, part.cell.x, part.cell.y, part.facing);
    if (part.horizontal != 0) code += {'h', part.horizontal};
    if (part.vertical != 0) code += {'v', part.vertical};
    code += ';';
  }
  return code;
}

std::string write_code(const Level& level, const Machine& machine) {
  const int number = level.custom ? first_custom_number : level.number;
  std::string code =
      fmt::format("?lvl={}&code={}", number != 0 ? std::to_string(number) : level.id, write_parts(machine));
  if (level.custom) code += "&ctm=" + level.custom->text;
  return code;
}

bool loads_only_here(const Level& level, const Machine& machine) {
  const bool our_own = level.number == 0 && level.task.has_value();
  return our_own || part_count(machine) != std::ssize(machine.parts);
}

}  // namespace tickhall::games::manufactoria
