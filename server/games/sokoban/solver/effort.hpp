#pragma once

#include <exception>

#include "games/sokoban/solver/solver.hpp"

namespace tickhall::games::sokoban::solver {

/// Leaves a search from whatever depth it has reached.
struct GaveUp : std::exception {
  explicit GaveUp(Finding finding) : why(finding) {}
  Finding why;
};

/// Counts what a search uses, and throws GaveUp at its limits.
class Effort {
 public:
  explicit Effort(Limits limits) : limits_(std::move(limits)) {}

  [[nodiscard]] const Progress& progress() const { return progress_; }

  void spend(std::size_t work) {
    progress_.work += static_cast<std::int64_t>(work);
    if (progress_.work < next_question_) return;
    next_question_ = progress_.work + work_between_questions;
    if (limits_.keep_going && !limits_.keep_going(progress_)) throw GaveUp(Finding::stopped);
  }

  /// Notes one more position, with which its table holds this much.
  void remember(std::size_t bytes_in_all) {
    ++progress_.positions;
    if (bytes_in_all > limits_.memory_bytes) throw GaveUp(Finding::out_of_memory);
  }

 private:
  static constexpr std::int64_t work_between_questions = 100'000;

  Limits limits_;
  Progress progress_;
  std::int64_t next_question_ = work_between_questions;
};

}  // namespace tickhall::games::sokoban::solver
