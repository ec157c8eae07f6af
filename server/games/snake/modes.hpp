#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "games/random.hpp"
#include "games/snake/field.hpp"

namespace tickhall::games::snake {

struct Movement {
  bool ate = false;
  std::optional<Ending> ending;
};

/// The rules of a solo variant: one list of stages that prepares the field, and one for each tick of movement.
struct Mode {
  using Stages = Movement (*)(Field&, Random&);

  std::string_view id;
  Stages prepare = nullptr;
  Stages advance = nullptr;
};

/// The first is `classic`.
std::span<const Mode> all_modes();

/// Null if there is none of that id.
const Mode* find_mode(std::string_view id);

Field opening_field(const Mode& mode, int side, Random& random);

}  // namespace tickhall::games::snake
