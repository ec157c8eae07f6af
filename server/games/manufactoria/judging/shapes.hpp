#pragma once

// The shapes of the judge's longer tapes. They decide verdicts, so a change to one is a new version of the rules.

#include "games/manufactoria/tape.hpp"
#include "games/random.hpp"

namespace tickhall::games::manufactoria::shapes {

/// Uniform from 0 to bound - 1.
std::size_t below(Random& random, std::size_t bound);

Tape any(Random& random, std::size_t length);
/// One to three blues among reds.
Tape few_blues(Random& random, std::size_t length);
/// Leading reds, then up to six bits.
Tape small_number(Random& random, std::size_t length);
Tape two_blocks(Random& random, std::size_t length);
Tape three_blocks(Random& random, std::size_t length);
Tape half_blue(Random& random, std::size_t length);
Tape two_thirds_blue(Random& random, std::size_t length);
Tape brackets(Random& random, std::size_t length);
Tape word_twice(Random& random, std::size_t length);
Tape palindrome(Random& random, std::size_t length);
Tape equal_words(Random& random, std::size_t length);
/// One number twice, with leading reds shared out unevenly.
Tape equal_numbers(Random& random, std::size_t length);
/// Two numbers whose sum carries all the way.
Tape long_carry(Random& random, std::size_t length);

/// For a task of which nothing is known: one of the shapes above, drawn by lot.
Tape word_of_any_shape(Random& random, std::size_t length);
Tape pair_of_any_shape(Random& random, std::size_t length);

}  // namespace tickhall::games::manufactoria::shapes
