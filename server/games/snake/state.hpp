#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "games/round.hpp"
#include "games/snake/arena_field.hpp"
#include "games/snake/field.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {

using Phase = Round::Phase;

/// What viewers see of a solo match.
struct State {
  Phase phase = Phase::countdown;
  Tick starts_at = 0;
  Tick ticks_moved = 0;
  int pauses = 0;
  int lost_lines = 0;
  /// The pause is for a lost connection.
  bool lost = false;
  /// The pause is the server's doing.
  bool interrupted = false;
  std::optional<Ending> ending;
  Field field;
};

/// What viewers see of one snake in an arena or a royale.
struct ArenaSeat {
  const Snake* snake = nullptr;
  bool shown = true;
  bool away = false;
  std::optional<Death> death;
  std::optional<std::int64_t> rank;
};

std::string dump(const State& state);
std::string dump_arena(const Round& round, std::span<const ArenaSeat> seats, std::span<const Point> food);

}  // namespace tickhall::games::snake
