#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/snake/arena_field.hpp"
#include "games/snake/field.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {

enum class Phase : std::uint8_t { countdown, running, paused, over };

/// What viewers see of a solo match.
struct State {
  Phase phase = Phase::countdown;
  Tick starts_at = 0;
  Tick ticks_moved = 0;
  int pauses = 0;
  int lost_lines = 0;
  /// The pause is for a lost line.
  bool lost = false;
  /// The pause is the server's doing.
  bool interrupted = false;
  std::optional<Ending> ending;
  Field field;
};

struct ArenaSeat {
  const Snake* snake = nullptr;
  bool shown = true;
  bool away = false;
  std::optional<Death> death;
  std::optional<std::int64_t> rank;
};

/// And of an arena.
struct ArenaState {
  std::string_view phase;
  std::optional<Tick> starts_at;
  Tick ends_at = 0;
  std::vector<ArenaSeat> seats;
  std::vector<Point> food;
};

std::string dump(const State& state);
std::string dump(const ArenaState& state);

}  // namespace tickhall::games::snake
