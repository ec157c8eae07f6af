// The built-in levels. Matches store their facts and examples, so those of a released level must never change.

#include <algorithm>
#include <bit>

#include "games/manufactoria/judging/shapes.hpp"
#include "games/manufactoria/level.hpp"
#include "games/manufactoria/numbers.hpp"

namespace tickhall::games::manufactoria {
namespace {

std::size_t blues(const Tape& tape) {
  return static_cast<std::size_t>(std::ranges::count(tape, 'b'));
}

std::size_t reds(const Tape& tape) {
  return tape.size() - blues(tape);
}

Tape before_green(const Tape& pair) {
  return Tape(sides_of(pair).first);
}

Tape after_green(const Tape& pair) {
  return Tape(sides_of(pair).second);
}

Tape reversed(const Tape& tape) {
  return {tape.rbegin(), tape.rend()};
}

Tape replaced(const Tape& tape, std::string_view for_blue, std::string_view for_red) {
  Tape output;
  for (const char symbol : tape) output += symbol == 'b' ? for_blue : for_red;
  return output;
}

Tape running_parity(const Tape& tape) {
  Tape output;
  bool odd = false;
  for (const char symbol : tape) {
    if (symbol == 'b') odd = !odd;
    output += odd ? 'y' : 'g';
  }
  return output;
}

Tape changes(const Tape& tape) {
  Tape output;
  for (std::size_t at = 1; at < tape.size(); ++at) output += tape[at] == tape[at - 1] ? 'g' : 'y';
  return output;
}

Tape unshuffled(const Tape& tape) {
  std::array<Tape, 2> piles;
  for (std::size_t at = 0; at < tape.size(); ++at) piles.at(at % 2) += tape[at];
  return piles[0] + piles[1];
}

/// One block of each of these colours, all of one length.
bool is_blocks(const Tape& tape, std::string_view blocks) {
  Tape wanted;
  for (const char colour : blocks) wanted.append(tape.size() / blocks.size(), colour);
  return tape == wanted;
}

bool is_balanced(const Tape& tape) {
  int open = 0;
  for (const char symbol : tape) {
    open += symbol == 'b' ? 1 : -1;
    if (open < 0) return false;
  }
  return open == 0;
}

Level level(std::string_view id, int number, int side, std::string_view parts,
            std::initializer_list<const char*> examples, const Task& task) {
  Level made{std::string(id), number, side, parts, task.numeric, {}, task};
  for (const char* tape : examples) made.examples.push_back({tape, answer(task, tape)});
  return made;
}

std::vector<Level> belts_and_branches() {
  return {
      level("accept-all", 1, 5, "ci", {"b", "rbr", ""}, {.regular = true, .accepts = [](const Tape&) { return true; }}),
      level("starts-with-blue", 2, 5, "cip", {"brr", "rbb", "b", ""},
            {.regular = true, .accepts = [](const Tape& tape) { return tape.starts_with('b'); }}),
      level("no-red", 4, 5, "cip", {"bbb", "bbr", "rb", ""},
            {.regular = true, .accepts = [](const Tape& tape) { return reds(tape) == 0; }}),
      level("one-colour", 0, 7, "cip", {"bbb", "rr", "bbr", "rbr", ""},
            {.regular = true, .accepts = [](const Tape& tape) { return reds(tape) == 0 || blues(tape) == 0; }}),
      level(
          "at-least-three-blues", 3, 7, "cip", {"bbb", "brbr", "rbrbrb", "rrr", "bbbbr"},
          {.regular = true, .shape = shapes::few_blues, .accepts = [](const Tape& tape) { return blues(tape) >= 3; }}),
      level("even-blues", 0, 7, "cip", {"bb", "brr", "rbrb", "bbrb", ""},
            {.regular = true, .accepts = [](const Tape& tape) { return blues(tape) % 2 == 0; }}),
      level("alternating", 5, 9, "cip", {"brbr", "rbr", "brrb", "rbb", "b", ""},
            {.regular = true,
             .accepts = [](const Tape& tape) { return std::ranges::adjacent_find(tape) == tape.end(); }}),
      level("ends-with-two-blues", 6, 9, "cip", {"rbb", "bbr", "bbb", "brb", "b"},
            {.regular = true, .accepts = [](const Tape& tape) { return tape.ends_with("bb"); }}),
      level("first-equals-last", 7, 9, "cip", {"brrb", "rbr", "bbr", "rbb", "r", ""},
            {.regular = true, .accepts = [](const Tape& tape) { return tape.empty() || tape.front() == tape.back(); }}),
  };
}

std::vector<Level> writing() {
  return {
      level("first-to-end", 8, 5, "cipbr", {"brr", "rbbr", "b", ""},
            {.rewrites = [](const Tape& tape) { return tape.empty() ? tape : tape.substr(1) + tape.front(); }}),
      level("recolour-green-yellow", 9, 7, "cipgy", {"br", "rrbrb", ""},
            {.rewrites = [](const Tape& tape) { return replaced(tape, "g", "y"); }}),
      level("wrap-green-yellow", 10, 9, all_letters, {"br", "rrbb", ""},
            {.timed_symbols = 10, .rewrites = [](const Tape& tape) { return 'g' + tape + 'y'; }}),
      level("swap-colours", 25, 7, all_letters, {"bbr", "rbrr", ""},
            {.rewrites = [](const Tape& tape) { return replaced(tape, "r", "b"); }}),
      level("drop-reds", 26, 7, all_letters, {"brb", "rrbrbb", "rr", ""},
            {.timed_symbols = 9, .rewrites = [](const Tape& tape) { return replaced(tape, "b", ""); }}),
      level("stutter", 0, 7, all_letters, {"b", "rb", "brrb", ""},
            {.timed_symbols = 10, .rewrites = [](const Tape& tape) { return replaced(tape, "bb", "rr"); }}),
      level("running-parity", 0, 5, "cipgy", {"b", "rbrb", "bbrbr", ""}, {.rewrites = running_parity}),
      level("mark-changes", 0, 5, "cipgy", {"bb", "br", "rrbbr", "b", ""}, {.rewrites = changes}),
      level("last-to-front", 28, 11, all_letters, {"bbr", "rbrb", "r", ""},
            {.rewrites =
                 [](const Tape& tape) { return tape.empty() ? tape : tape.back() + tape.substr(0, tape.size() - 1); }}),
      level("sort-blues-first", 27, 9, all_letters, {"rb", "brbrb", "rrr", ""},
            {.timed_symbols = 9,
             .rewrites = [](const Tape& tape) { return Tape(blues(tape), 'b') + Tape(reds(tape), 'r'); }}),
  };
}

std::vector<Level> numbers() {
  return {
      level("binary-odd", 11, 7, "cip", {"brb", "bbr", "rrb", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .regular = true,
             .accepts = [](const Tape& tape) { return !divides(2, tape); }}),
      level("binary-times-eight", 12, 9, "cipbr", {"b", "brb", "rbr", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .rewrites = [](const Tape& tape) { return Tape(trimmed(tape + "rrr")); }}),
      level("binary-over-fifteen", 15, 11, "cip", {"brrrr", "bbbb", "rrbbbb", "bbrbrb", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .regular = true,
             .timed_symbols = 9,
             .shape = shapes::small_number,
             .accepts = [](const Tape& tape) { return is_greater(tape, "bbbb"); }}),
      level("binary-power-of-four", 16, 9, all_letters, {"brr", "br", "rbrrrr", "brb", "b", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .regular = true,
             .shape = shapes::few_blues,
             .accepts = [](const Tape& tape) { return blues(tape) == 1 && trimmed(tape).size() % 2 == 1; }}),
      level("binary-multiple-of-three", 0, 9, "cip", {"bb", "brr", "brrb", "brbb", "brbrb", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .regular = true,
             .accepts = [](const Tape& tape) { return divides(3, tape); }}),
      level("binary-increment", 13, 13, all_letters, {"br", "brbb", "bbb", "r"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .timed_symbols = 9,
             .rewrites = [](const Tape& tape) { return sum(tape, "b"); }}),
      level("binary-decrement", 14, 13, all_letters, {"bb", "brbrr", "rbr", "b"},
            {.domain = Domain::positive,
             .numeric = true,
             .timed_symbols = 9,
             .rewrites = [](const Tape& tape) { return difference(tape, "b"); }}),
      level("binary-divide-by-three", 0, 7, all_letters, {"bbr", "brrb", "brbrr", "br"},
            {.domain = Domain::nonempty,
             .numeric = true,
             .timed_symbols = 10,
             .rewrites = [](const Tape& tape) { return quotient(tape, 3); }}),
  };
}

std::vector<Level> counting() {
  return {
      level("n-blue-n-red", 17, 9, all_letters, {"bbrr", "bbr", "brr", "brbr", "rb", ""},
            {.longest_tape = 120,
             .shape = shapes::two_blocks,
             .accepts = [](const Tape& tape) { return is_blocks(tape, "br"); }}),
      level("equal-counts", 18, 11, all_letters, {"br", "rbbr", "bbrbr", "rrrbbb", "r", ""},
            {.longest_tape = 120,
             .shape = shapes::half_blue,
             .accepts = [](const Tape& tape) { return blues(tape) == reds(tape); }}),
      level("balanced-brackets", 0, 11, all_letters, {"br", "bbrbrr", "brrb", "bbr", "rb", ""},
            {.longest_tape = 120, .shape = shapes::brackets, .accepts = is_balanced}),
      level("n-blue-n-red-n-blue", 21, 13, all_letters, {"brb", "bbrrbb", "bbrrb", "brbb", "brbrb", ""},
            {.shape = shapes::three_blocks, .accepts = [](const Tape& tape) { return is_blocks(tape, "brb"); }}),
      level("twice-as-many-blues", 22, 13, all_letters, {"brb", "rrbbbb", "br", "bbbr", ""},
            {.shape = shapes::two_thirds_blue,
             .accepts = [](const Tape& tape) { return blues(tape) == 2 * reds(tape); }}),
      level("length-power-of-two", 0, 11, all_letters, {"b", "brr", "rbbr", "bbrrbr", "brbbrrrb", ""},
            {.timed_symbols = 10,
             .longest_tape = 120,
             .accepts = [](const Tape& tape) { return std::has_single_bit(tape.size()); }}),
  };
}

std::vector<Level> words() {
  return {
      level("unshuffle", 0, 13, all_letters, {"brbr", "rbbrr", "b", ""}, {.timed_symbols = 10, .rewrites = unshuffled}),
      level("mark-the-middle", 19, 13, all_letters, {"br", "bbrb", "rbrrbb", ""},
            {.domain = Domain::even,
             .timed_symbols = 10,
             .rewrites = [](const Tape& tape) { return Tape(tape).insert(tape.size() / 2, "y"); }}),
      level("word-twice", 20, 13, all_letters, {"brbr", "brrb", "rbbrbb", "rb", ""},
            {.domain = Domain::even,
             .timed_symbols = 10,
             .shape = shapes::word_twice,
             .accepts = [](const Tape& tape) { return tape.starts_with(tape.substr(tape.size() / 2)); }}),
      level("reverse", 23, 13, all_letters, {"br", "bbrbr", "r", ""}, {.timed_symbols = 9, .rewrites = reversed}),
      level("palindrome", 24, 13, all_letters, {"brb", "rbbr", "brbb", "br", "r", ""},
            {.timed_symbols = 9,
             .shape = shapes::palindrome,
             .accepts = [](const Tape& tape) { return tape == reversed(tape); }}),
  };
}

std::vector<Level> pairs() {
  return {
      level("pair-swap", 0, 7, all_letters, {"bgr", "bbrgrb", "rgbrb"},
            {.domain = Domain::pair,
             .timed_symbols = 9,
             .rewrites = [](const Tape& tape) { return after_green(tape) + 'g' + before_green(tape); }}),
      level("pair-equal", 29, 11, all_letters, {"brgbr", "brgrb", "rbgb", "bgbb", "rgr"},
            {.domain = Domain::pair,
             .timed_symbols = 9,
             .shape = shapes::equal_words,
             .accepts = [](const Tape& tape) { return before_green(tape) == after_green(tape); }}),
      level("pair-greater", 30, 13, all_letters, {"bbgbr", "brgbb", "brbgbrb", "rrbgbr", "brrgrbb"},
            {.domain = Domain::pair,
             .numeric = true,
             .timed_symbols = 6,
             .shape = shapes::equal_numbers,
             .accepts = [](const Tape& tape) { return is_greater(before_green(tape), after_green(tape)); }}),
      level("pair-sum", 31, 13, all_letters, {"bgb", "brbgbb", "bbbgb", "rgr"},
            {.domain = Domain::pair,
             .numeric = true,
             .timed_symbols = 6,
             .shape = shapes::long_carry,
             .rewrites = [](const Tape& tape) { return sum(before_green(tape), after_green(tape)); }}),
  };
}

}  // namespace

std::span<const Level> built_in_levels() {
  static const std::vector<Level> levels = [] {
    std::vector<Level> all;
    for (const auto& chapter : {belts_and_branches(), writing(), numbers(), counting(), words(), pairs()})
      all.insert(all.end(), chapter.begin(), chapter.end());
    return all;
  }();
  return levels;
}

}  // namespace tickhall::games::manufactoria
