#include "games/manufactoria/judging/shapes.hpp"

#include <algorithm>
#include <array>

namespace tickhall::games::manufactoria::shapes {
namespace {

Tape shuffled(Random& random, std::size_t blues, std::size_t reds) {
  Tape tape = Tape(blues, 'b') + Tape(reds, 'r');
  for (std::size_t left = tape.size(); left > 1; --left) std::swap(tape[left - 1], tape[below(random, left)]);
  return tape;
}

}  // namespace

std::size_t below(Random& random, std::size_t bound) {
  return random.below(static_cast<std::uint32_t>(bound));
}

Tape any(Random& random, std::size_t length) {
  Tape tape(length, 'r');
  for (char& symbol : tape) symbol = random.below(2) == 0 ? 'b' : 'r';
  return tape;
}

Tape few_blues(Random& random, std::size_t length) {
  const std::size_t blues = 1 + below(random, 3);
  return shuffled(random, blues, length - blues);
}

Tape small_number(Random& random, std::size_t length) {
  const std::size_t bits = 4 + below(random, 3);
  return Tape(length - bits, 'r') + any(random, bits);
}

Tape two_blocks(Random& /*random*/, std::size_t length) {
  return Tape(length / 2, 'b') + Tape(length / 2, 'r');
}

Tape three_blocks(Random& /*random*/, std::size_t length) {
  return Tape(length / 3, 'b') + Tape(length / 3, 'r') + Tape(length / 3, 'b');
}

Tape half_blue(Random& random, std::size_t length) {
  return shuffled(random, length / 2, length / 2);
}

Tape two_thirds_blue(Random& random, std::size_t length) {
  return shuffled(random, length / 3 * 2, length / 3);
}

Tape brackets(Random& random, std::size_t length) {
  const std::size_t outer = below(random, length / 2);
  Tape inner = half_blue(random, length - (2 * outer));
  // Any tape that is half blue matches once it starts from where most brackets had been closed too early.
  auto start = inner.begin();
  int depth = 0;
  int lowest = 0;
  for (auto symbol = inner.begin(); symbol != inner.end();) {
    depth += *symbol++ == 'b' ? 1 : -1;
    if (depth < lowest) start = symbol;
    lowest = std::min(lowest, depth);
  }
  std::ranges::rotate(inner, start);
  return Tape(outer, 'b') + inner + Tape(outer, 'r');
}

Tape word_twice(Random& random, std::size_t length) {
  const Tape word = any(random, length / 2);
  return word + word;
}

Tape palindrome(Random& random, std::size_t length) {
  const Tape half = any(random, length / 2);
  return half + any(random, length % 2) + Tape(half.rbegin(), half.rend());
}

Tape equal_words(Random& random, std::size_t length) {
  return word_twice(random, length).insert(length / 2, "g");
}

Tape equal_numbers(Random& random, std::size_t length) {
  const Tape number = any(random, (length / 2) - below(random, 4));
  const std::size_t reds = length - (2 * number.size());
  const std::size_t first = below(random, reds + 1);
  return Tape(first, 'r') + number + 'g' + Tape(reds - first, 'r') + number;
}

Tape long_carry(Random& random, std::size_t length) {
  const Tape left = any(random, (length / 2) - 1);
  Tape right = left;
  std::ranges::transform(right, right.begin(), other_colour);
  return Tape(length % 2, 'b') + left + "bg" + right + 'b';
}

Tape word_of_any_shape(Random& random, std::size_t length) {
  constexpr std::array all{any,       few_blues,       small_number, two_blocks, three_blocks,
                           half_blue, two_thirds_blue, brackets,     word_twice, palindrome};
  const auto shape = random.pick(all);
  Tape word = shape(random, length);
  if (below(random, 2) == 0) std::ranges::transform(word, word.begin(), other_colour);
  return word;
}

Tape pair_of_any_shape(Random& random, std::size_t length) {
  constexpr std::array all{equal_words, equal_numbers, long_carry};
  if (const std::size_t lot = below(random, 2 * all.size()); lot < all.size()) return all.at(lot)(random, length);
  Tape word = word_of_any_shape(random, length);
  const std::size_t green = below(random, 2) == 0 ? word.size() / 2 : 1 + below(random, word.size() - 1);
  return word.insert(green, "g");
}

}  // namespace tickhall::games::manufactoria::shapes
