#include "games/registry.hpp"

#include "games/hanoi/rules.hpp"
#include "games/manufactoria/rules.hpp"
#include "games/snake/rules.hpp"
#include "games/sokoban/rules.hpp"
#include "games/twenty48/rules.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games {

std::span<const Game> all_games() {
  static const std::array games{
      snake::game(), twenty48::game(), hanoi::game(), sokoban::game(), manufactoria::game(),
  };
  return games;
}

const Game& game_of(std::string_view id) {
  for (const Game& game : all_games()) {
    if (game.id == id) return game;
  }
  throw Refusal(errors::unknown_game, messages::unknown_game({.id = id}));
}

}  // namespace tickhall::games
