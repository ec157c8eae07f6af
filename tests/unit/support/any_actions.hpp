#pragma once

// For property tests.

#include <rapidcheck.h>

#include <string>
#include <vector>

#include "games/direction.hpp"
#include "unit/support/actions.hpp"

namespace tickhall::tests {

inline int any_below(int bound) {
  return *rc::gen::resize(100, rc::gen::inRange(0, bound));
}

inline Json any_of(const std::vector<Json>& actions) {
  return actions.at(std::size_t(any_below(static_cast<int>(actions.size()))));
}

/// Some are wrong for the game, or for any.
inline Json any_plain_action() {
  const std::string_view to = name_of(games::directions.at(std::size_t(any_below(4))));
  return any_of({turn(to), turn(to), move_to(to), move_to(to), boost_on(any_below(2) == 0), turn("back"),
                 pause_on(true), pause_on(false), pause_on(false)});
}

inline Json any_puzzle_action() {
  const Json disc = move_disc(any_below(3), any_below(3));
  return any_of({any_plain_action(), any_plain_action(), disc, disc, just("undo"), just("undo"), just("redo"),
                 just("restart"), just("hint"), just("step"), autoplay_on(any_below(3) > 0), speed_of(any_below(9))});
}

inline Json any_sokoban_action() {
  const int box = any_below(40);
  const int square = any_below(40);
  const Json paste = {{"kind", "paste"}, {"lurd", *rc::gen::element<std::string>("rR", "2(du)", "dl", "x")}};
  return any_of({any_puzzle_action(), any_puzzle_action(), any_puzzle_action(), paste,
                 Json{{"kind", "walk"}, {"square", square}}, Json{{"kind", "pick"}, {"box", box}},
                 Json{{"kind", "push"}, {"box", box}, {"square", square}}});
}

using AnyAction = Json (*)();

}  // namespace tickhall::tests
