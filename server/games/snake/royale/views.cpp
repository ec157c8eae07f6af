#include "games/snake/royale/views.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace tickhall::games::snake::royale {
namespace {

constexpr int full_sight = 1000;
/// For this long a death is listed, and the dead player's view stays on it.
constexpr Tick crash_ticks = ticks_per_second;
constexpr std::size_t most_drawn_in_full = 40;
constexpr int outline_step = 30;

/// With its comma, in a field of any size.
constexpr std::size_t disc_bytes = 14;
/// The names and brackets around the lists that close a view, and `sight`.
constexpr std::size_t closing_bytes = 50;

/// Adds a comma unless the list is empty. The list is written without brackets.
std::string& next_in(std::string& list) {
  if (!list.empty()) list += ',';
  return list;
}

/// The last lists of a view.
struct Lists {
  std::string snakes;
  std::string bodies;
  std::string food;

  [[nodiscard]] std::size_t size() const { return snakes.size() + bodies.size() + food.size() + closing_bytes; }

  void add_piece(std::size_t number, const std::string& json) { next_in(number == 0 ? snakes : bodies) += json; }

  void add_food(std::span<const Point> discs, std::size_t room) {
    for (const Point disc : discs) {
      if (size() + disc_bytes > room) return;
      append_point(next_in(food), disc);
    }
  }

  void close(std::string& json) const {
    json.append(R"("snakes":[)").append(snakes);
    if (!bodies.empty()) json.append(R"(],"bodies":[)").append(bodies);
    json.append(R"(],"food":[)").append(food).append("]}");
  }
};

void append_crashes(std::string& json, const State& state, const Box& area, std::size_t most) {
  constexpr std::size_t most_examined = 64;
  std::string list;
  for (std::size_t back = 1; back <= std::min(state.dead.size(), most_examined) && most > 0; ++back) {
    const SeatIndex seat = state.dead[state.dead.size() - back];
    if (state.survival.ticks_dead(seat) >= crash_ticks) break;
    const Point at = state.field.snakes()[seat].points.front();
    if (!contains(area, at)) continue;
    append_point(next_in(list) += fmt::format(FMT_COMPILE(R"({{"seat":{},"at":)"), seat), at);
    if (const auto killer = state.kills[seat].killed_by) list += fmt::format(FMT_COMPILE(R"(,"killer":{})"), *killer);
    list += '}';
    --most;
  }
  if (!list.empty()) json.append(R"("crashes":[)").append(list).append("],");
}

std::optional<SeatIndex> followed_by(const State& state, SeatIndex seat) {
  if (state.survival.ticks_dead(seat) < crash_ticks) return std::nullopt;
  const std::optional<SeatIndex> killer = state.kills[seat].killed_by;
  return killer && state.field.snakes()[*killer].alive ? *killer : state.followed_leader;
}

struct NearPiece {
  int distance = 0;
  SeatIndex seat = 0;
  std::size_t number = 0;

  auto operator<=>(const NearPiece&) const = default;
};

/// Nearest first. A piece comes once for each of its straights in sight.
std::vector<NearPiece> pieces_near(const Field& field, Point centre) {
  std::vector<NearPiece> pieces;
  pieces.reserve(128);
  field.for_each_straight_in(box_around(centre, full_sight + (body_width / 2)), [&](const Straight& straight) {
    const int distance = std::max(distance_outside(straight.line, centre) - (body_width / 2), 0);
    pieces.push_back({distance, straight.seat, straight.number / straights_in_piece});
  });
  std::sort(pieces.begin(), pieces.end());
  return pieces;
}

/// Nearest first.
std::vector<Point> food_near(const Field& field, Point centre, int reach) {
  std::vector<Point> discs;
  discs.reserve(32);
  field.food().for_each_in(box_around(centre, reach), [&](Point disc) { discs.push_back(disc); });
  std::ranges::sort(discs, {}, [&](Point disc) { return std::tuple(distance_between(centre, disc), disc.y, disc.x); });
  return discs;
}

/// Adds what is near the head of `centre`, whose first piece is there already. Returns how far nothing is left out.
int add_surroundings(Lists& lists, const State& state, Texts& texts, SeatIndex centre, std::size_t room) {
  constexpr std::size_t least_discs = 10;
  const Point head = state.field.snakes()[centre].points.front();
  const std::vector<Point> discs = food_near(state.field, head, full_sight);
  const std::size_t kept_for_food = std::min(discs.size(), least_discs) * disc_bytes;
  int sight = full_sight;
  std::vector<std::pair<SeatIndex, std::size_t>> added{{centre, 0}};
  for (const auto& [distance, seat, number] : pieces_near(state.field, head)) {
    if (std::ranges::find(added, std::pair(seat, number)) != added.end()) continue;
    const std::string& json = texts.piece(state, seat, number);
    if (lists.size() + json.size() + kept_for_food >= room) {
      sight = distance;
      break;
    }
    lists.add_piece(number, json);
    added.emplace_back(seat, number);
  }
  lists.add_food(discs, room);
  return sight;
}

Direction direction_of(Point from, Point to) {
  if (from.x == to.x) return to.y < from.y ? Direction::up : Direction::down;
  return to.x < from.x ? Direction::left : Direction::right;
}

/// It has its first straight, and more while the list stays within `room`.
void append_outline(std::string& list, const Snake& snake, SeatIndex seat, std::size_t room) {
  const auto in_steps = [](Point point) {
    return Point{(point.x + (outline_step / 2)) / outline_step, (point.y + (outline_step / 2)) / outline_step};
  };
  const Point head = in_steps(snake.points.front());
  next_in(list) += fmt::format(FMT_COMPILE("[{},{},{}"), seat, head.x, head.y);
  for (std::size_t index = 1; index < snake.points.size(); ++index) {
    const Point to = snake.points[index - 1];
    const Point from = snake.points[index];
    const fmt::format_int run((4 * distance_between(in_steps(from), in_steps(to))) +
                              static_cast<int>(direction_of(from, to)));
    if (index > 1 && list.size() + run.size() + 2 > room) break;
    list.append(",").append(run.data(), run.size());
  }
  list += ']';
}

/// The living, and at the end those who died last.
std::vector<SeatIndex> shown_seats(const State& state) {
  std::vector<SeatIndex> seats;
  for (SeatIndex seat = 0; seat < state.kills.size(); ++seat) {
    if (state.survival.describe(seat, state.field.snakes()[seat], 0).shown) seats.push_back(seat);
  }
  return seats;
}

/// Null if there is no room for the snakes.
std::optional<Lists> in_full(const State& state, Texts& texts, std::span<const SeatIndex> seats, std::size_t room) {
  if (seats.size() > most_drawn_in_full) return std::nullopt;
  Lists lists;
  for (const SeatIndex seat : seats) {
    for (std::size_t number = 0; number < pieces_of(state.field.snakes()[seat]); ++number) {
      lists.add_piece(number, texts.piece(state, seat, number));
      if (lists.size() > room) return std::nullopt;
    }
  }
  const Box bounds = bounds_of(state);
  const Point middle{(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
  lists.add_food(food_near(state.field, middle, middle.x - bounds.left), room);
  return lists;
}

}  // namespace

std::string seat_view(const State& state, Texts& texts, SeatIndex seat) {
  constexpr std::size_t most_crashes = 2;
  const std::optional<SeatIndex> followed = followed_by(state, seat);
  const SeatIndex centre = followed.value_or(seat);
  std::string json;
  json.reserve(most_seat_view_bytes);
  json += texts.seat_opening(state);
  append_crashes(json, state, box_around(state.field.snakes()[centre].points.front(), full_sight), most_crashes);

  Lists lists;
  lists.snakes.reserve(most_seat_view_bytes);
  const bool dead = !state.field.snakes()[seat].alive;
  if (dead) lists.add_piece(0, texts.dead_snake(state, seat, !followed));
  if (followed) json += fmt::format(FMT_COMPILE(R"("follows":{},)"), centre);
  if (followed || !dead) lists.add_piece(0, texts.piece(state, centre, 0));
  const int sight = add_surroundings(lists, state, texts, centre, most_seat_view_bytes - json.size());
  json += fmt::format(FMT_COMPILE(R"("sight":{},)"), sight);
  lists.close(json);
  return json;
}

std::string overview(const State& state, Texts& texts) {
  constexpr std::size_t leaders = 10;
  constexpr std::size_t most_crashes = 10;
  std::string json = opening_of(state, leaders);
  append_crashes(json, state, widened({0, 0, state.walls.side(), state.walls.side()}, body_width), most_crashes);
  const std::size_t room = most_overview_bytes - json.size() - closing_bytes;
  const std::vector<SeatIndex> seats = shown_seats(state);
  const std::optional<Lists> lists = in_full(state, texts, seats, room);
  if (!lists) {
    std::string outlines;
    for (std::size_t index = 0; index < seats.size(); ++index) {
      append_outline(outlines, state.field.snakes()[seats[index]], seats[index], room * (index + 1) / seats.size());
    }
    json.append(R"("outlines":[)").append(outlines).append("],");
  }
  lists.value_or(Lists{}).close(json);
  return json;
}

Tick overview_interval_of(const State& state) {
  const auto alive = static_cast<Tick>(state.survival.alive());
  return std::clamp(alive / 2, seat_view_interval, 12 + (alive / 55));
}

}  // namespace tickhall::games::snake::royale
