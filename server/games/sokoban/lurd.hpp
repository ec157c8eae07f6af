#pragma once

#include <string>
#include <string_view>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

inline constexpr std::string_view lurd_letters = "udlrUDLR";
inline constexpr std::size_t most_lurd_steps = 100'000;

constexpr Direction direction_of(char letter) {
  return directions.at(lurd_letters.find(letter) % directions.size());
}

constexpr bool is_push(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

/// One letter a step: it drops white space and expands run lengths. Throws a Refusal with the schema's `Fault`.
std::string read_lurd(std::string_view text, std::size_t most = most_lurd_steps);

/// Plays letters of any case, up to the push that wins, and returns those played with capitals for pushes. Throws a
/// Refusal that gives the index of a blocked one.
std::string play_lurd(Board& board, std::string_view letters);

}  // namespace tickhall::games::sokoban
