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

void write(fmt::appender out, const Snake& snake) {
  fmt::format_to(out, FMT_COMPILE(R"({{"points":[)"));
  write_items(out, snake.points);
  fmt::format_to(out, FMT_COMPILE(R"(],"heading":"{}","turns":[)"), name_of(snake.heading));
  write_items(out, snake.turns);
  fmt::format_to(out, FMT_COMPILE(R"(],"grow":{},"boost":{},"alive":{},"score":{}}})"), snake.grow, snake.boost,
                 snake.alive, snake.score);
}

}  // namespace

std::string dump(const State& state) {
  fmt::memory_buffer text;
  const fmt::appender out(text);
  fmt::format_to(out, FMT_COMPILE(R"({{"phase":"{}","pauses":{},)"), name_of(state.phase), state.pauses);
  if (state.phase == Phase::countdown) fmt::format_to(out, FMT_COMPILE(R"("starts_at":{},)"), state.starts_at);
  if (state.ending) fmt::format_to(out, FMT_COMPILE(R"("ending":"{}",)"), name_of(*state.ending));
  fmt::format_to(out, FMT_COMPILE(R"("snakes":[)"));
  write(out, state.field.snake);
  fmt::format_to(out, FMT_COMPILE(R"(],"food":[)"));
  if (state.field.food) write(out, *state.field.food);
  fmt::format_to(out, FMT_COMPILE("]}}"));
  return fmt::to_string(text);
}

}  // namespace tickhall::games::snake
