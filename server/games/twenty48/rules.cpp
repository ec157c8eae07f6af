#include "games/twenty48/rules.hpp"

#include "games/twenty48/board.hpp"
#include "protocol/json.hpp"

namespace tickhall::games::twenty48 {
namespace {

constexpr Tile winning_tile = 2048;

struct LastMove {
  Direction to = Direction::up;
  std::vector<Slide> slides;
  Point added;
};

Json row_and_column(Point cell) {
  return {cell.y, cell.x};
}

Json describe(const LastMove& last) {
  Json slides = Json::array();
  for (const Slide& slide : last.slides) {
    slides.push_back({{"from", row_and_column(slide.from)}, {"to", row_and_column(slide.to)}, {"value", slide.value}});
  }
  return {{"to", name_of(last.to)}, {"slides", std::move(slides)}, {"added", row_and_column(last.added)}};
}

class Rules final : public Simulation {
 public:
  explicit Rules(const Opening& opening) : random_(opening.seed), twos_(opening.setup.integer("twos", 0, 100)) {
    const std::int64_t size = opening.setup.integer("size", 3, 8);
    const std::int64_t opening_tiles = opening.setup.integer("opening_tiles", 1, size * 2);
    const std::int64_t opening_twos = opening.setup.integer("opening_twos", 0, 100);
    board_.assign(static_cast<std::size_t>(size), std::vector<Tile>(static_cast<std::size_t>(size)));
    for (std::int64_t count = 0; count < opening_tiles; ++count) add_tile(opening_twos);
  }

  bool apply(Tick /*tick*/, SeatIndex /*seat*/, Action& action) override {
    if (action.kind() == "move") return move(action.direction("to"));
    action.refuse_kind();
  }

  bool notice(Tick /*tick*/, SeatIndex /*seat*/, Event event) override {
    if (event != Event::resigned) return false;
    over_ = true;
    return true;
  }

  [[nodiscard]] std::string state() const override {
    Json state = {{"cells", board_},
                  {"score", score_},
                  {"moves", moves_},
                  {"won", largest_tile(board_) >= winning_tile},
                  {"over", over_}};
    if (last_) state["last"] = describe(*last_);
    return dump(state);
  }

  [[nodiscard]] bool over() const override { return over_; }

  [[nodiscard]] Outcome outcome() const override {
    const Measures measures{{"score", score_}, {"moves", moves_}};
    return {.ranked = true, .seats = {{measures}}};
  }

 private:
  bool move(Direction to) {
    Move made = slide(board_, to);
    if (made.board == board_) return false;
    board_ = std::move(made.board);
    score_ += made.points;
    ++moves_;
    last_ = LastMove{to, std::move(made.slides), add_tile(twos_)};
    over_ = !can_move(board_);
    return true;
  }

  Point add_tile(std::int64_t twos_in_a_hundred) {
    const Point cell = random_.pick(empty_cells(board_));
    tile_at(board_, cell) = random_.below(100) < twos_in_a_hundred ? 2 : 4;
    return cell;
  }

  Random random_;
  std::int64_t twos_;
  Board board_;
  std::int64_t score_ = 0;
  std::int64_t moves_ = 0;
  std::optional<LastMove> last_;
  bool over_ = false;
};

}  // namespace

Game game() {
  return {.id = "2048",
          .rules = 1,
          .measures = {{{"score", Best::high}, {"moves", Best::low}}},
          .leaderboards = {"score"},
          .variants = {{"classic", R"({"size":4,"opening_tiles":2,"opening_twos":90,"twos":90})"},
                       {"crowded", R"({"size":4,"opening_tiles":4,"opening_twos":50,"twos":80})"}},
          .start = start_as<Rules>};
}

}  // namespace tickhall::games::twenty48
