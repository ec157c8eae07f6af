#include "games/snake/royale/texts.hpp"

#include <algorithm>
#include <array>

#include "games/snake/json.hpp"

namespace tickhall::games::snake::royale {
namespace {

constexpr std::size_t leaders_in_seat_view = 3;
constexpr int map_side = 10;

/// Nothing here is longer, with every number at its longest.
using Buffer = std::array<char, 2048>;

void write_snake(Out& out, const ArenaSeat& described, SeatIndex seat, const Kills& kills) {
  const Snake& snake = *described.snake;
  open_snake(out, described, std::min(snake.points.size(), straights_in_piece + 1));
  if (described.shown && pieces_of(snake) > 1) out = fmt::format_to(out, FMT_COMPILE(R"(,"cut":true)"));
  if (kills.count > 0) out = fmt::format_to(out, FMT_COMPILE(R"(,"kills":{})"), kills.count);
  if (kills.killed_by) out = fmt::format_to(out, FMT_COMPILE(R"(,"killer":{})"), *kills.killed_by);
  out = fmt::format_to(out, FMT_COMPILE(R"(,"seat":{}}})"), seat);
}

void write_body(Out& out, const Snake& snake, SeatIndex seat, std::size_t number) {
  const std::size_t first = number * straights_in_piece;
  int from = 0;
  for (std::size_t index = 0; index < first; ++index)
    from += distance_between(snake.points[index], snake.points[index + 1]);
  out = fmt::format_to(out, FMT_COMPILE(R"({{"seat":{},"from":{},"points":[)"), seat, from);
  write_items(out,
              std::span(snake.points).subspan(first, std::min(snake.points.size() - first, straights_in_piece + 1)));
  *out++ = ']';
  if (number + 1 == pieces_of(snake)) {
    out = fmt::format_to(out, FMT_COMPILE(R"(,"tail":{})"), snake.alive && snake.grow == 0 ? speed_of(snake) : 0);
  }
  *out++ = '}';
}

std::string map_of(const State& state) {
  const Box bounds = bounds_of(state);
  const auto square = [](int at, int least, int most) {
    return static_cast<std::size_t>(std::clamp((at - least) * map_side / (most - least + 1), 0, map_side - 1));
  };
  std::string map(std::size_t{map_side} * map_side, '0');
  for (const Snake& snake : state.field.snakes()) {
    if (!snake.alive) continue;
    const auto [x, y] = snake.points.front();
    char& digit = map[(square(y, bounds.top, bounds.bottom) * map_side) + square(x, bounds.left, bounds.right)];
    if (digit < '9') ++digit;
  }
  return map;
}

}  // namespace

void Texts::forget_snake(SeatIndex seat) {
  if (seat >= pieces_.size()) return;
  for (Text& text : pieces_[seat]) text.version = 0;
}

const std::string& Texts::seat_opening(const State& state) {
  if (seat_opening_.version != version_) {
    seat_opening_ = {version_, opening_of(state, leaders_in_seat_view) + R"("map":")" + map_of(state) + R"(",)"};
  }
  return seat_opening_.json;
}

const std::string& Texts::piece(const State& state, SeatIndex seat, std::size_t number) {
  pieces_.resize(state.kills.size());
  if (pieces_[seat].size() <= number) pieces_[seat].resize(number + 1);
  Text& text = pieces_[seat][number];
  if (text.version == version_) return text.json;
  Buffer buffer;
  Out out = buffer.data();
  if (number == 0) {
    write_snake(out, describe(state, seat), seat, state.kills[seat]);
  } else {
    write_body(out, state.field.snakes()[seat], seat, number);
  }
  text.json.assign(buffer.data(), out);
  text.version = version_;
  return text.json;
}

std::string Texts::dead_snake(const State& state, SeatIndex seat, bool shown) {
  ArenaSeat described = describe(state, seat);
  described.shown = shown;
  Buffer buffer;
  Out out = buffer.data();
  write_snake(out, described, seat, state.kills[seat]);
  return {buffer.data(), out};
}

ArenaSeat Texts::describe(const State& state, SeatIndex seat) {
  const std::pair now(state.dead.size(), state.survival.round().over());
  if (places_.empty() || places_of_ != now) {
    places_ = state.survival.places(state.field.snakes());
    places_of_ = now;
  }
  return state.survival.describe(seat, state.field.snakes()[seat], places_[seat]);
}

std::string opening_of(const State& state, std::size_t leaders) {
  const Round& round = state.survival.round();
  Buffer buffer;
  Out out = buffer.data();
  open_round(out, round);
  out = fmt::format_to(out, FMT_COMPILE(R"("field":{},"alive":{},"bounds":)"), state.walls.side(),
                       state.survival.alive());
  write(out, bounds_of(state));

  const Tick moved = state.survival.ticks_moved();
  const Walls::Move& move = state.walls.move_at(moved);
  const Tick not_moving = round.ends_at() - state.walls.time_limit();
  out = fmt::format_to(out, FMT_COMPILE(R"(,"closing":{{"starts_at":{},"ends_at":{},"to":)"),
                       std::max(move.starts + not_moving, round.starts_at()), move.ends + not_moving);
  write(out, move.to);

  out = fmt::format_to(out, FMT_COMPILE(R"(}},"leaders":[)"));
  for (const SeatIndex seat : leaders_of(state.field.snakes(), leaders)) {
    const Snake& snake = state.field.snakes()[seat];
    if (out[-1] != '[') *out++ = ',';
    out = fmt::format_to(out, FMT_COMPILE(R"({{"seat":{},"length":{},"at":)"), seat, length_of(snake));
    write(out, snake.points.front());
    *out++ = '}';
  }
  out = fmt::format_to(out, FMT_COMPILE("],"));
  return {buffer.data(), out};
}

void append_point(std::string& json, Point point) {
  std::array<char, room_for_point> buffer;
  Out out = buffer.data();
  write(out, point);
  json.append(buffer.data(), out);
}

}  // namespace tickhall::games::snake::royale
