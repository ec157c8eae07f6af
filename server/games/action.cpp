#include "games/action.hpp"

#include "protocol/messages/games.hpp"

namespace tickhall::games {

Direction Action::direction(std::string_view name) {
  const std::string& given = text(name);
  for (const Direction direction : directions) {
    if (name_of(direction) == given) return direction;
  }
  throw Refusal(errors::bad_action, messages::not_a_direction({.field = name}));
}

void Action::refuse_kind() {
  throw Refusal(errors::bad_action, messages::unknown_action({.kind = kind()}));
}

}  // namespace tickhall::games
