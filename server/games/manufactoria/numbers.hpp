#pragma once

// Words as numbers of any size: blue is 1, red is 0, and the front is the most significant bit.

#include "games/manufactoria/tape.hpp"

namespace tickhall::games::manufactoria {

/// Without leading reds, so 0 is empty. The sums below are trimmed too.
std::string_view trimmed(std::string_view word);

Tape sum(std::string_view left, std::string_view right);
/// `right` must not be the greater.
Tape difference(std::string_view left, std::string_view right);
Tape quotient(std::string_view word, unsigned divisor);
bool divides(unsigned divisor, std::string_view word);
bool is_greater(std::string_view left, std::string_view right);

std::string decimal(std::string_view word);

}  // namespace tickhall::games::manufactoria
