#include "games/manufactoria/run.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::int64_t longest_trail = 8;

}  // namespace

Run::Run(const Machine& machine, Source source, std::vector<TestTape> test_tapes)
    : robot_(machine), source_(source), test_tapes_(std::move(test_tapes)) {
  put_on_entry();
}

void Run::put_on_entry() {
  robot_.start(test_tape().tape);
  trial_ = robot_.trial();
}

void Run::move(std::int64_t steps) {
  trail_.clear();
  if (tape_ended()) {
    ++in_play_;
    put_on_entry();
    return;
  }
  if (steps > longest_trail) {
    robot_.advance(steps - longest_trail);
    trial_ = robot_.trial();
  }
  while (std::ssize(trail_) < std::min(steps, longest_trail) && !tape_ended()) {
    trail_.push_back(trial_.cell);
    robot_.advance(1);
    trial_ = robot_.trial();
  }
}

void Run::skip(Trial trial) {
  trail_.clear();
  if (tape_ended()) ++in_play_;
  trial_ = std::move(trial);
}

std::vector<Tape> Run::tapes_left() const {
  std::vector<Tape> tapes;
  for (std::size_t at = in_play_ + (tape_ended() ? 1 : 0); at < test_tapes_.size(); ++at) {
    tapes.push_back(test_tapes_[at].tape);
  }
  return tapes;
}

}  // namespace tickhall::games::manufactoria
