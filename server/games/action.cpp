#include "games/action.hpp"

#include <fmt/core.h>

namespace tickhall::games {

Direction Action::direction(std::string_view name) {
  const std::string& given = text(name);
  for (const Direction direction : directions) {
    if (name_of(direction) == given) return direction;
  }
  throw Refusal(errors::bad_action, fmt::format("\"{}\" must be up, down, left or right.", name));
}

void Action::refuse_kind() {
  throw Refusal(errors::bad_action, "This game has no action " + quote(kind()) + ".");
}

}  // namespace tickhall::games
