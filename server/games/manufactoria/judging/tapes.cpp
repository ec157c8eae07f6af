#include "games/manufactoria/judging/tapes.hpp"

#include <algorithm>

#include "games/manufactoria/judging/shapes.hpp"

namespace tickhall::games::manufactoria {
namespace {

using shapes::below;

/// Longer tapes are slow to run and only catch errors of counting, so there are fewer of them.
constexpr std::size_t thorough_length = 48;

// Each draw is a statement of its own, since compilers differ in the order in which they evaluate arguments.
class LongerTapes {
 public:
  LongerTapes(const Task& task, const Seed& seed) : task_(&task), random_(seed) {
    const std::size_t longest = task.longest_tape - (task.domain == Domain::pair ? 1 : 0);
    for (std::size_t length = exhaustive_symbols + 1; length <= longest; ++length) {
      const bool thorough = length <= thorough_length;
      for (std::size_t left = thorough ? task.shaped_of_a_length : 1; left > 0; --left)
        add_with_near_misses(shaped(length));
      if (thorough) add_plain(length);
      if (length % 12 == 0 || length == longest) add_every_flip(shaped(length));
      if (length % 8 == 0 || length + 1 >= longest) add_every_split(length);
    }
  }

  void add_beyond_longest() {
    const std::size_t longest = std::min(2 * task_->longest_tape, longest_shown_tape - 1);
    for (std::size_t length = task_->longest_tape + 1; length <= longest; ++length) {
      Tape tape = shaped(length);
      if (is_legal(task_->domain, tape)) tapes_.push_back(std::move(tape));
    }
  }

  std::vector<Tape> sorted() && {
    std::ranges::sort(tapes_, ShorterFirst{});
    tapes_.erase(std::ranges::unique(tapes_).begin(), tapes_.end());
    return std::move(tapes_);
  }

 private:
  Tape shaped(std::size_t length) {
    return task_->shape != nullptr ? task_->shape(random_, length) : whole(shapes::any(random_, length));
  }

  /// Gives a word its green, if the task needs one.
  Tape whole(Tape word) {
    if (task_->domain == Domain::pair) word.insert(1 + below(random_, word.size() - 1), "g");
    return word;
  }

  void add(Tape tape) {
    if (!is_long(task_->domain, tape) || tape.size() > task_->longest_tape || !is_legal(task_->domain, tape)) return;
    tapes_.push_back(std::move(tape));
  }

  void add_flipped(Tape tape, std::size_t at) {
    tape[at] = other_colour(tape[at]);
    add(std::move(tape));
  }

  void add_with_near_misses(const Tape& tape) {
    const std::size_t one = below(random_, tape.size());
    const std::size_t other = below(random_, tape.size());
    const std::size_t stretch = 2 + below(random_, 15);
    Tape swapped = tape;
    std::swap(swapped[one], swapped[other]);
    add(tape);
    add(swapped);
    add_flipped(tape, one);
    add(Tape(tape).erase(other, 1));
    add(Tape(tape).insert(one, 1, tape[one]));
    // This catches a machine that counts only modulo `stretch`.
    add(Tape(tape).insert(other, stretch, tape[other]));
  }

  void add_plain(std::size_t length) {
    for (const std::string_view pattern : {"bb", "rr", "br", "rb"}) {
      Tape word;
      while (word.size() < length) word += pattern[word.size() % 2];
      const Tape tape = whole(word);
      add(tape);
      add_flipped(tape, 0);
      add_flipped(tape, below(random_, tape.size()));
      add_flipped(tape, tape.size() - 1);
    }
    add(whole(shapes::any(random_, length)));
  }

  void add_every_flip(const Tape& tape) {
    for (std::size_t at = 0; at < tape.size(); ++at) add_flipped(tape, at);
  }

  void add_every_split(std::size_t length) {
    if (length > thorough_length && length + 1 < task_->longest_tape) return;
    for (std::size_t first = 1; first < length; ++first) {
      add(whole(Tape(first, 'b') + Tape(length - first, 'r')));
      add(whole(Tape(first, 'r') + Tape(length - first, 'b')));
    }
  }

  const Task* task_;
  Random random_;
  std::vector<Tape> tapes_;
};

}  // namespace

std::vector<Tape> every_tape(Domain domain, std::size_t symbols) {
  std::vector<Tape> tapes;
  Tape word(symbols, 'b');
  for (std::size_t reds = 0; reds < std::size_t{1} << symbols; ++reds) {
    for (std::size_t bit = 0; bit < symbols; ++bit) word[symbols - 1 - bit] = ((reds >> bit) & 1U) != 0 ? 'r' : 'b';
    if (domain == Domain::pair) {
      for (std::size_t green = 1; green < symbols; ++green) tapes.push_back(Tape(word).insert(green, "g"));
    } else if (is_legal(domain, word)) {
      tapes.push_back(word);
    }
  }
  return tapes;
}

std::vector<Tape> longer_tapes(const Task& task) {
  return LongerTapes(task, Seed{}).sorted();
}

std::vector<Tape> drawn_tapes(const Task& task, const Seed& seed) {
  LongerTapes tapes(task, seed);
  tapes.add_beyond_longest();
  return std::move(tapes).sorted();
}

}  // namespace tickhall::games::manufactoria
