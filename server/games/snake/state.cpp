#include "games/snake/state.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "games/snake/json.hpp"

namespace tickhall::games::snake {
namespace {

constexpr std::size_t room_for_words = 512;  // About 440 with every field at its longest.

std::size_t room_for(const Snake& snake) {
  return room_for_words + (room_for_point * snake.points.size());
}

std::string_view name_of(Ending ending) {
  constexpr std::array<std::string_view, 5> names{"wall", "body", "full", "time", "resigned"};
  return names.at(static_cast<std::size_t>(ending));
}

/// What only some variants have.
void write_variant_parts(Out& out, const Field& field) {
  if (field.ticks_left) out = fmt::format_to(out, FMT_COMPILE(R"("ticks_left":{},)"), *field.ticks_left);
  if (field.faster_at) out = fmt::format_to(out, FMT_COMPILE(R"("faster_at":{},)"), *field.faster_at);
  if (field.walls.empty()) return;
  out = fmt::format_to(out, FMT_COMPILE(R"("walls":[)"));
  write_items(out, field.walls);
  out = fmt::format_to(out, FMT_COMPILE("],"));
}

}  // namespace

std::string dump(const State& state) {
  const Field& field = state.field;
  std::string text(room_for(field.snake) + (room_for_point * (field.food.size() + (2 * field.walls.size()))), 0);
  Out out = text.data();
  out = fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}","pauses":{},)"), name_of(state.phase), state.pauses);
  if (state.phase == Phase::countdown) out = fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), state.starts_at);
  if (state.ticks_moved > 0) out = fmt::format_to(out, FMT_COMPILE(R"("ticks_moved":{},)"), state.ticks_moved);
  if (state.lost_lines > 0) out = fmt::format_to(out, FMT_COMPILE(R"("lost_lines":{},)"), state.lost_lines);
  if (state.lost) out = fmt::format_to(out, FMT_COMPILE(R"("lost":true,)"));
  if (state.interrupted) out = fmt::format_to(out, FMT_COMPILE(R"("interrupted":true,)"));
  if (state.ending) out = fmt::format_to(out, FMT_COMPILE(R"("ending":"{}",)"), name_of(*state.ending));
  write_variant_parts(out, field);
  out = fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  open_snake(out, field.snake, field.snake.points);
  if (field.faster_at || field.snake.speed != normal_speed) {
    out = fmt::format_to(out, FMT_COMPILE(R"(,"speed":{})"), field.snake.speed);
  }
  out = fmt::format_to(out, FMT_COMPILE(R"(}}],"food":[)"));
  write_items(out, field.food);
  out = fmt::format_to(out, FMT_COMPILE("]}}"));
  text.resize(static_cast<std::size_t>(out - text.data()));
  return text;
}

std::string dump_arena(const Round& round, std::span<const ArenaSeat> seats, std::span<const Point> food) {
  std::size_t room = room_for_words + (room_for_point * food.size());
  for (const ArenaSeat& seat : seats) room += room_for(*seat.snake);
  std::string text(room, 0);
  Out out = text.data();
  open_round(out, round);
  out = fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  for (const ArenaSeat& seat : seats) {
    if (&seat != seats.data()) *out++ = ',';
    open_snake(out, seat, seat.snake->points.size());
    *out++ = '}';
  }
  out = fmt::format_to(out, FMT_COMPILE(R"(],"food":[)"));
  write_items(out, food);
  out = fmt::format_to(out, FMT_COMPILE("]}}"));
  text.resize(static_cast<std::size_t>(out - text.data()));
  return text;
}

}  // namespace tickhall::games::snake
