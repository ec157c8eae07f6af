#include "games/manufactoria/robot.hpp"

#include <algorithm>
#include <set>

namespace tickhall::games::manufactoria {
namespace {

/// The largest board, with a rim for robots that fall off it.
constexpr int span = largest_side + 2;
constexpr Point corner{centre.x - (span / 2), centre.y - (span / 2)};
constexpr std::size_t nodes = std::size_t{2} * span * span;

constexpr std::array<char, 5> letters{0, 'b', 'r', 'g', 'y'};
constexpr std::int64_t first_mark = 8;
constexpr std::int64_t longest_batch = 2048;

std::uint16_t node_of(Point cell, bool vertical) {
  return static_cast<std::uint16_t>(((((cell.y - corner.y) * span) + cell.x - corner.x) * 2) + (vertical ? 1 : 0));
}

Point cell_of(std::size_t node) {
  const int index = static_cast<int>(node / 2);
  return {corner.x + (index % span), corner.y + (index / span)};
}

std::uint8_t symbol_of(char letter) {
  return static_cast<std::uint8_t>(std::ranges::find(letters, letter) - letters.begin());
}

}  // namespace

Robot::Robot(const Machine& machine)
    : moves_(nodes * letters.size()),
      entry_(node_of(entry_of(machine.side), true)),
      symbols_(most_symbols + longest_batch + 2) {
  for (std::size_t node = 0; node < nodes; node += 2) {
    end_at(cell_of(node), is_on_board(cell_of(node), machine.side) ? Ending::floor : Ending::edge);
  }
  end_at(entry_of(machine.side), Ending::entry);
  end_at(exit_of(machine.side), Ending::exit);
  for (const Part& part : machine.parts) lay(part);
  start("");
}

void Robot::end_at(Point cell, Ending ending) {
  std::fill_n(&moves_.at(node_of(cell, false) * letters.size()), 2 * letters.size(), Move{.ending = ending});
}

void Robot::lay(const Part& part) {
  const std::size_t first_turn = turns_.size();
  const bool is_branch = part.letter == 'p' || part.letter == 'q';
  if (is_branch) turns_.resize(first_turn + 3);
  for (const bool vertical : {false, true}) {
    for (const char front : letters) {
      const Effect effect = effect_of(part, vertical, front);
      const std::size_t side = effect.takes ? 1 + (symbol_of(front) % 2U) : 0;
      moves_.at((node_of(part.cell, vertical) * letters.size()) + symbol_of(front)) = {
          .next = node_of(moved(part.cell, effect.heading), is_vertical(effect.heading)),
          .heading = effect.heading,
          .taken = static_cast<std::uint8_t>(effect.takes),
          .written = symbol_of(effect.writes),
          .turn = static_cast<std::uint16_t>(is_branch ? first_turn + side : 0)};
    }
  }
}

void Robot::start(std::string_view tape) {
  at_ = entry_;
  heading_ = Direction::down;
  next_ = first_node();
  ending_ = Ending::none;
  steps_ = 0;
  std::ranges::fill(turns_, 0);
  front_ = 0;
  back_ = tape.size();
  std::ranges::transform(tape, symbols_.begin(), symbol_of);
  mark();
}

void Robot::mark() {
  marked_next_ = next_;
  marked_tape_.assign(&symbols_[front_], &symbols_[back_]);
  next_mark_ = std::max(first_mark, steps_ * 2);
}

void Robot::advance(std::int64_t steps) {
  const std::int64_t until = std::min(steps_ + steps, most_steps);
  while (ending_ == Ending::none && steps_ < until) {
    if (back_ > most_symbols) {
      std::copy(&symbols_[front_], &symbols_[back_], symbols_.begin());
      back_ -= front_;
      front_ = 0;
    }
    run_until(std::min({until, next_mark_, steps_ + longest_batch}));
    if (steps_ == next_mark_) mark();
  }
  if (ending_ == Ending::none && steps_ == most_steps) ending_ = Ending::out_of_steps;
}

// The judge spends its time here. Writing a symbol might alias any member, so the loop works on locals.
void Robot::run_until(std::int64_t until) {
  const Move* const moves = moves_.data();
  std::uint32_t* const turns = turns_.data();
  const Node marked_next = marked_next_;
  const std::size_t marked_length = marked_tape_.size();
  const Symbol* front = &symbols_[front_];
  Symbol* back = &symbols_[back_];
  Node at = at_;
  Node next = next_;
  Direction heading = heading_;
  std::int64_t steps = steps_;
  Ending ending = Ending::none;

  while (ending == Ending::none && steps < until) {
    ++steps;
    at = next;
    const Move move = moves[(at * letters.size()) + (front == back ? 0 : *front)];
    ending = move.ending;
    if (ending != Ending::none) break;
    ++turns[move.turn];
    next = move.next;
    heading = move.heading;
    front += move.taken;
    *back = move.written;
    back += move.written != 0 ? 1 : 0;

    const auto length = static_cast<std::size_t>(back - front);
    if (length > most_symbols) ending = Ending::out_of_tape;
    if (next == marked_next && length == marked_length && std::equal(front, front + length, marked_tape_.begin())) {
      ending = Ending::looped;
    }
  }

  front_ = static_cast<std::size_t>(front - symbols_.data());
  back_ = static_cast<std::size_t>(back - symbols_.data());
  at_ = at;
  next_ = next;
  heading_ = heading;
  steps_ = steps;
  ending_ = ending;
}

Trial Robot::carry(std::string_view tape) {
  start(tape);
  advance(most_steps);
  return trial();
}

Trial Robot::trial() const {
  Tape tape(back_ - front_, ' ');
  std::transform(&symbols_[front_], &symbols_[back_], tape.begin(), [](Symbol symbol) { return letters[symbol]; });
  return {.ending = ending_, .steps = steps_, .cell = cell_of(at_), .heading = heading_, .tape = std::move(tape)};
}

// The run is endless if every passage that the tape's colours can lead to writes a symbol for the one that it takes.
bool Robot::cannot_end() const {
  const Tape tape = trial().tape;
  if (tape.size() < 2) return false;
  const Passage first = passage(next_, tape.front());
  if (first.ending != Ending::none) return first.ending == Ending::looped;

  std::set<char> fronts(tape.begin(), tape.end());
  fronts.insert(first.written.begin(), first.written.end());
  std::set<Node> starts{first.next};
  for (std::size_t known = 0; known < starts.size() + fronts.size();) {
    known = starts.size() + fronts.size();
    for (const Node from : starts) {
      for (const char front : fronts) {
        const Passage onward = passage(from, front);
        if (onward.ending == Ending::looped) continue;
        if (onward.ending != Ending::none || onward.written.empty()) return false;
        starts.insert(onward.next);
        fronts.insert(onward.written.begin(), onward.written.end());
      }
    }
  }
  return true;
}

Robot::Node Robot::first_node() const {
  return node_of(moved(cell_of(entry_), Direction::down), true);
}

Robot::Passage Robot::passage(Node from, char front) const {
  Passage passage{.next = from};
  for (std::size_t step = 0; step < nodes; ++step) {
    const Move& move = moves_.at((passage.next * letters.size()) + symbol_of(front));
    passage.ending = move.ending;
    if (move.ending != Ending::none) return passage;
    if (move.written != 0) passage.written += letters.at(move.written);
    passage.next = move.next;
    if (move.taken != 0) return passage;
  }
  passage.ending = Ending::looped;
  return passage;
}

}  // namespace tickhall::games::manufactoria
