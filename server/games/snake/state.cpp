// This is the server's hot path and holds no user's text, so fmt writes it and not nlohmann.

#include "games/snake/state.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

namespace tickhall::games::snake {
namespace {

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

void write(fmt::appender out, const ArenaSeat& seat);

void write(fmt::appender out, Point point) {
  fmt::format_to(out, FMT_COMPILE("[{},{}]"), point.x, point.y);
}

void write(fmt::appender out, Direction direction) {
  fmt::format_to(out, FMT_COMPILE(R"("{}")"), name_of(direction));
}

template <typename Item>
void write_items(fmt::appender out, const std::vector<Item>& items) {
  for (const Item& item : items) {
    if (&item != items.data()) *out++ = ',';
    write(out, item);
  }
}

/// All but the closing brace.
void open_snake(fmt::appender out, const Snake& snake, bool shown) {
  fmt::format_to(out, FMT_COMPILE(R"({{"points":[)"));
  if (shown) write_items(out, snake.points);
  fmt::format_to(out, FMT_COMPILE(R"(],"heading":"{}","turns":[)"), name_of(snake.heading));
  write_items(out, snake.turns);
  fmt::format_to(out, FMT_COMPILE(R"(],"grow":{},"boost":{},"alive":{},"score":{})"), snake.grow, snake.boost,
                 snake.alive, snake.score);
}

void write(fmt::appender out, const ArenaSeat& seat) {
  open_snake(out, *seat.snake, seat.shown);
  if (seat.away) fmt::format_to(out, FMT_COMPILE(R"(,"away":true)"));
  if (seat.death) fmt::format_to(out, FMT_COMPILE(R"(,"death":"{}")"), name_of(*seat.death));
  if (seat.rank) fmt::format_to(out, FMT_COMPILE(R"(,"rank":{})"), *seat.rank);
  fmt::format_to(out, FMT_COMPILE(R"(,"length":{}}})"), length_of(*seat.snake));
}

}  // namespace

std::string dump(const State& state) {
  fmt::memory_buffer text;
  const fmt::appender out(text);
  fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}","pauses":{},)"), name_of(state.phase), state.pauses);
  if (state.phase == Phase::countdown) fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), state.starts_at);
  if (state.interrupted) fmt::format_to(out, FMT_COMPILE(R"("interrupted":true,)"));
  if (state.ending) fmt::format_to(out, FMT_COMPILE(R"("ending":"{}",)"), name_of(*state.ending));
  fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  open_snake(out, state.field.snake, true);
  fmt::format_to(out, FMT_COMPILE(R"(}}],"food":[)"));
  if (state.field.food) write(out, *state.field.food);
  fmt::format_to(out, FMT_COMPILE("]}}"));
  return fmt::to_string(text);
}

std::string dump(const ArenaState& state) {
  fmt::memory_buffer text;
  const fmt::appender out(text);
  fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}",)"), state.phase);
  if (state.starts_at) fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), *state.starts_at);
  if (state.ends_at) fmt::format_to(out, FMT_COMPILE(R"("ends_at":{},)"), *state.ends_at);
  fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  write_items(out, state.seats);
  fmt::format_to(out, FMT_COMPILE(R"(],"food":[)"));
  write_items(out, state.food);
  fmt::format_to(out, FMT_COMPILE("]}}"));
  return fmt::to_string(text);
}

}  // namespace tickhall::games::snake
