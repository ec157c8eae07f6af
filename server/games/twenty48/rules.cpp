#include "games/twenty48/rules.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "games/puzzle/puzzle.hpp"
#include "games/twenty48/board.hpp"
#include "games/twenty48/powers.hpp"
#include "games/twenty48/search.hpp"
#include "protocol/json.hpp"

namespace tickhall::games::twenty48 {
namespace {

using puzzle::Line;
using puzzle::Progress;

constexpr Tile winning_tile = 2048;
constexpr std::size_t undo_depth = 256;

/// In the order of `directions`.
constexpr std::string_view letters = "udlr";

Line line_of(Direction to) {
  return Line(letters.substr(static_cast<std::size_t>(to), 1));
}

Direction direction_of(puzzle::Move move) {
  return directions.at(letters.find(move));
}

/// With the random state too, so that a move made again brings the same tile.
struct Snapshot {
  Powers powers;
  std::int64_t score = 0;
  Random random;
};

struct LastMove {
  Direction to = Direction::up;
  Point added;
};

Json row_and_column(Point cell) {
  return std::array{cell.y, cell.x};
}

Json describe_last(const LastMove& last, Board before) {
  Json slides = Json::array();
  const Move made = twenty48::slide(std::move(before), last.to);
  for (const Slide& slide : made.slides) {
    // Braces would make a list of each field first, which is most of the cost of a frame.
    Json& described = slides.emplace_back();
    described.emplace("from", row_and_column(slide.from));
    described.emplace("to", row_and_column(slide.to));
    described.emplace("value", slide.value);
  }
  return {{"to", name_of(last.to)}, {"slides", std::move(slides)}, {"added", row_and_column(last.added)}};
}

class Rules final : public Copyable<Rules, puzzle::Rules> {
 public:
  explicit Rules(const StartConditions& conditions)
      : random_(conditions.seed), twos_(conditions.setup.integer("twos", 0, 100)) {
    const std::int64_t size = conditions.setup.integer("size", smallest_size, largest_size);
    const std::int64_t opening_tiles = conditions.setup.integer("opening_tiles", 1, size * 2);
    const std::int64_t opening_twos = conditions.setup.integer("opening_twos", 0, 100);
    board_.assign(static_cast<std::size_t>(size), std::vector<Tile>(static_cast<std::size_t>(size)));
    for (std::int64_t count = 0; count < opening_tiles; ++count) add_tile(opening_twos);
  }

  [[nodiscard]] puzzle::Traits traits() const override {
    return {.undo_is_ranked = false,
            .undo_depth = undo_depth,
            .restart = puzzle::Restart::never,
            .pace = {.moves_a_second = 25}};
  }

  [[nodiscard]] Line read(Action& action) const override {
    if (action.kind() != "move") action.refuse_kind();
    const Line line = line_of(action.direction("to"));
    return allows(line) ? line : Line();
  }

  // Only one move can be foreseen, since a new tile follows it.
  [[nodiscard]] bool allows(puzzle::LineView line) const override {
    if (line.size() != 1) return line.empty();
    return letters.find(line) != std::string_view::npos && can_slide(board_, direction_of(line.front()));
  }

  void play(puzzle::Move move) override {
    if (past_.size() == undo_depth) past_.pop_front();
    past_.push_back({pack(board_), score_, random_});
    const Direction to = direction_of(move);
    score_ += slide_in_place(board_, to);
    last_ = LastMove{to, add_tile(twos_)};
  }

  void take_back(puzzle::Move /*move*/) override {
    const Snapshot& before = past_.back();
    board_ = unpack(before.powers, board_.size());
    score_ = before.score;
    random_ = before.random;
    past_.pop_back();
    last_.reset();
  }

  [[nodiscard]] bool finished() const override { return !can_move(board_); }

  [[nodiscard]] puzzle::Search search() const override {
    return [board = board_, twos = static_cast<int>(twos_)](const std::stop_token& /*stop*/) {
      const std::optional<Direction> to = best_move(board, twos);
      return puzzle::Advice{.line = to ? line_of(*to) : Line(), .lost = !to};
    };
  }

  [[nodiscard]] Json describe(puzzle::Move move) const override { return name_of(direction_of(move)); }

  [[nodiscard]] Json state(const Progress& progress) const override {
    return {{"cells", board_},
            {"score", score_},
            {"moves", progress.line.size()},
            {"won", largest_tile(board_) >= winning_tile}};
  }

  void add_details(Json& state) const override {
    if (last_) state["last"] = describe_last(*last_, unpack(past_.back().powers, board_.size()));
  }

  [[nodiscard]] SeatOutcome outcome(const Progress& progress) const override {
    return {.measures = {{"score", score_}, {"moves", std::ssize(progress.line)}}};
  }

  [[nodiscard]] std::size_t bytes() const override { return 4096 + (past_.size() * sizeof(Snapshot)); }

 private:
  Point add_tile(std::int64_t twos_in_a_hundred) {
    const Point cell = empty_cell(board_, random_.below(count_empty(board_)));
    tile_at(board_, cell) = random_.below(100) < twos_in_a_hundred ? 2 : 4;
    return cell;
  }

  Random random_;
  std::int64_t twos_;
  Board board_;
  std::int64_t score_ = 0;
  std::optional<LastMove> last_;
  std::deque<Snapshot> past_;
};

}  // namespace

Game game() {
  const std::string classic = R"({"size":4,"opening_tiles":2,"opening_twos":90,"twos":90})";
  return {.id = "2048",
          .rules = 2,
          .measures = {{{"score", Best::high}, {"moves", Best::low}}},
          .leaderboards = {"score"},
          .variants = {{"classic", classic},
                       {"crowded", R"({"size":4,"opening_tiles":4,"opening_twos":50,"twos":80})"},
                       {"3x3", R"({"size":3,"opening_tiles":2,"opening_twos":90,"twos":90})"},
                       {"5x5", R"({"size":5,"opening_tiles":2,"opening_twos":90,"twos":90})"},
                       {"6x6", R"({"size":6,"opening_tiles":2,"opening_twos":90,"twos":90})"},
                       {"8x8", R"({"size":8,"opening_tiles":2,"opening_twos":90,"twos":90})"}},
          .start = puzzle::start<Rules>,
          .race = RaceRules{RaceRules::Winner::best_measures, 180 * ticks_per_second, ticks_per_second / 2},
          .quick = {"classic"},
          .daily = Variant{std::string(daily_id), classic}};
}

}  // namespace tickhall::games::twenty48
