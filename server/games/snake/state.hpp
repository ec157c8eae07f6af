#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "games/snake/field.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {

enum class Phase : std::uint8_t { countdown, running, paused, over };

/// What viewers see of a match.
struct State {
  Phase phase = Phase::countdown;
  Tick starts_at = 0;
  int pauses = 0;
  std::optional<Ending> ending;
  Field field;
};

std::string dump(const State& state);

}  // namespace tickhall::games::snake
