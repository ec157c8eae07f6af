// This is the server's hot path and holds no user's text, so fmt writes it and not nlohmann.

#include "games/snake/state.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

namespace tickhall::games::snake {
namespace {

/// fmt is several times faster into plain memory, so there must be room for the longest that a state can be.
using Out = char*;
constexpr std::size_t room_for_words = 512;  // About 340 with every field at its longest.
constexpr std::size_t room_for_point = 26;

std::size_t room_for(const Snake& snake) {
  return room_for_words + (room_for_point * snake.points.size());
}

std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 4> names{"countdown", "running", "paused", "over"};
  return names.at(static_cast<std::size_t>(phase));
}

std::string_view name_of(Ending ending) {
  constexpr std::array<std::string_view, 4> names{"wall", "body", "full", "resigned"};
  return names.at(static_cast<std::size_t>(ending));
}

std::string_view name_of(Death death) {
  constexpr std::array<std::string_view, 5> names{"wall", "body", "snake", "head", "left"};
  return names.at(static_cast<std::size_t>(death));
}

void write(Out& out, const ArenaSeat& seat);

void write(Out& out, Point point) {
  out = fmt::format_to(out, FMT_COMPILE("[{},{}]"), point.x, point.y);
}

void write(Out& out, Direction direction) {
  out = fmt::format_to(out, FMT_COMPILE(R"("{}")"), name_of(direction));
}

template <typename Item>
void write_items(Out& out, const std::vector<Item>& items) {
  for (const Item& item : items) {
    if (&item != items.data()) *out++ = ',';
    write(out, item);
  }
}

/// All but the closing brace.
void open_snake(Out& out, const Snake& snake, bool shown) {
  out = fmt::format_to(out, FMT_COMPILE(R"({{"points":[)"));
  if (shown) write_items(out, snake.points);
  out = fmt::format_to(out, FMT_COMPILE(R"(],"heading":"{}","turns":[)"), name_of(snake.heading));
  write_items(out, snake.turns);
  out = fmt::format_to(out, FMT_COMPILE(R"(],"grow":{},"boost":{},"alive":{},"score":{})"), snake.grow, snake.boost,
                       snake.alive, snake.score);
}

void write(Out& out, const ArenaSeat& seat) {
  open_snake(out, *seat.snake, seat.shown);
  if (seat.away) out = fmt::format_to(out, FMT_COMPILE(R"(,"away":true)"));
  if (seat.death) out = fmt::format_to(out, FMT_COMPILE(R"(,"death":"{}")"), name_of(*seat.death));
  if (seat.rank) out = fmt::format_to(out, FMT_COMPILE(R"(,"rank":{})"), *seat.rank);
  out = fmt::format_to(out, FMT_COMPILE(R"(,"length":{}}})"), length_of(*seat.snake));
}

}  // namespace

std::string dump(const State& state) {
  std::string text(room_for(state.field.snake), 0);
  Out out = text.data();
  out = fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}","pauses":{},)"), name_of(state.phase), state.pauses);
  if (state.phase == Phase::countdown) out = fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), state.starts_at);
  if (state.lost_lines > 0) out = fmt::format_to(out, FMT_COMPILE(R"("lost_lines":{},)"), state.lost_lines);
  if (state.lost) out = fmt::format_to(out, FMT_COMPILE(R"("lost":true,)"));
  if (state.interrupted) out = fmt::format_to(out, FMT_COMPILE(R"("interrupted":true,)"));
  if (state.ending) out = fmt::format_to(out, FMT_COMPILE(R"("ending":"{}",)"), name_of(*state.ending));
  out = fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  open_snake(out, state.field.snake, true);
  out = fmt::format_to(out, FMT_COMPILE(R"(}}],"food":[)"));
  if (state.field.food) write(out, *state.field.food);
  out = fmt::format_to(out, FMT_COMPILE("]}}"));
  text.resize(static_cast<std::size_t>(out - text.data()));
  return text;
}

std::string dump(const ArenaState& state) {
  std::size_t room = room_for_words + (room_for_point * state.food.size());
  for (const ArenaSeat& seat : state.seats) room += room_for(*seat.snake);
  std::string text(room, 0);
  Out out = text.data();
  out = fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}",)"), state.phase);
  if (state.starts_at) out = fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), *state.starts_at);
  out = fmt::format_to(out, FMT_COMPILE(R"("ends_at":{},)"), state.ends_at);
  out = fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  write_items(out, state.seats);
  out = fmt::format_to(out, FMT_COMPILE(R"(],"food":[)"));
  write_items(out, state.food);
  out = fmt::format_to(out, FMT_COMPILE("]}}"));
  text.resize(static_cast<std::size_t>(out - text.data()));
  return text;
}

}  // namespace tickhall::games::snake
