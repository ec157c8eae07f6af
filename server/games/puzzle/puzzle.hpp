#pragma once

#include <cstdint>
#include <memory>

#include "games/game.hpp"
#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// The longest line from the start to a position, so that the list of moves always fits a socket's outbox.
inline constexpr std::size_t longest_line = 200'000;

/// A match ends as if resigned once it has played or taken back this many moves. One short action may stand for
/// thousands, so the length of its log does not bound the time that a rebuild takes.
inline constexpr std::int64_t most_work = 20'000'000;

/// A solo match of these rules, with undo, redo, restart, hints, autoplay and the list of moves, less what the
/// contest forbids.
std::unique_ptr<Simulation> simulate(std::unique_ptr<Rules> rules, Contest contest, int rules_version);

/// For Game::start.
template <typename GameRules>
std::unique_ptr<Simulation> start(const StartConditions& conditions) {
  return simulate(std::make_unique<GameRules>(conditions), conditions.contest, conditions.rules);
}

}  // namespace tickhall::games::puzzle
