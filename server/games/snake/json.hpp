#pragma once

// The parts of a state that all variants write. This is the server's hot path and holds no user's text, so fmt writes
// it and not nlohmann.

#include <fmt/compile.h>
#include <fmt/format.h>

#include <span>

#include "games/snake/state.hpp"

namespace tickhall::games::snake {

/// fmt is several times faster into plain memory, so there must be room for the longest that a state can be.
using Out = char*;
inline constexpr std::size_t room_for_point = 26;

inline std::string_view name_of(Death death) {
  constexpr std::array<std::string_view, 5> names{"wall", "body", "snake", "head", "left"};
  return names.at(static_cast<std::size_t>(death));
}

inline void write(Out& out, Point point) {
  out = fmt::format_to(out, FMT_COMPILE("[{},{}]"), point.x, point.y);
}

inline void write(Out& out, const Box& box) {
  out = fmt::format_to(out, FMT_COMPILE("[{},{},{},{}]"), box.left, box.top, box.right, box.bottom);
}

inline void write(Out& out, Direction direction) {
  out = fmt::format_to(out, FMT_COMPILE(R"("{}")"), name_of(direction));
}

template <typename Items>
void write_items(Out& out, const Items& items) {
  for (const auto& item : items) {
    if (&item != items.data()) *out++ = ',';
    write(out, item);
  }
}

/// The start of an arena's or a royale's state, up to a comma.
inline void open_round(Out& out, const Round& round) {
  out = fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}",)"), name_of(round.phase()));
  if (round.phase() == Phase::countdown)
    out = fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), round.starts_at());
  out = fmt::format_to(out, FMT_COMPILE(R"("ends_at":{},)"), round.ends_at());
}

/// Writes a snake's object, without the closing brace.
inline void open_snake(Out& out, const Snake& snake, std::span<const Point> points) {
  out = fmt::format_to(out, FMT_COMPILE(R"({{"points":[)"));
  write_items(out, points);
  out = fmt::format_to(out, FMT_COMPILE(R"(],"heading":"{}","turns":[)"), name_of(snake.heading));
  write_items(out, snake.turns);
  out = fmt::format_to(out, FMT_COMPILE(R"(],"grow":{},"boost":{},"alive":{},"score":{})"), snake.grow, snake.boost,
                       snake.alive, snake.score);
}

/// The same for a seat. If it is shown, only its first `points` are written.
inline void open_snake(Out& out, const ArenaSeat& seat, std::size_t points) {
  open_snake(out, *seat.snake, std::span(seat.snake->points).first(seat.shown ? points : 0));
  if (seat.away) out = fmt::format_to(out, FMT_COMPILE(R"(,"away":true)"));
  if (seat.death) out = fmt::format_to(out, FMT_COMPILE(R"(,"death":"{}")"), name_of(*seat.death));
  if (seat.rank) out = fmt::format_to(out, FMT_COMPILE(R"(,"rank":{})"), *seat.rank);
  out = fmt::format_to(out, FMT_COMPILE(R"(,"length":{})"), length_of(*seat.snake));
}

}  // namespace tickhall::games::snake
