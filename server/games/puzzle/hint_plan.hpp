#pragma once

#include <cstdint>

#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// What the player wants of the search, and is still waiting for.
enum class HintRequest : std::uint8_t { none, hint, step, autoplay };

/// Keeps what the last search found for as long as it fits the position, and knows when another is needed.
class HintPlan {
 public:
  void want(HintRequest request);
  void take(Advice advice);

  /// Call after the position has changed. `played` is empty unless it went forwards.
  void follow(const Rules& rules, LineView played);

  /// Call before the request is served, and before each move of autoplay. There must be a plan.
  void note_given(const Rules& rules);

  /// Serves the request for a hint. There must be a plan.
  void show_hint(const Rules& rules);

  [[nodiscard]] HintRequest request() const { return request_; }
  [[nodiscard]] bool thinking() const { return request_ != HintRequest::none && plan().empty(); }
  [[nodiscard]] JobId job_id() const { return thinking() ? job_id_ : no_job; }
  [[nodiscard]] LineView plan() const { return LineView(plan_).substr(followed_); }
  [[nodiscard]] LineView hint() const { return plan().substr(0, shown_); }
  /// Why the search of this position found nothing, as on the wire. Empty if it found something or has not run.
  [[nodiscard]] std::string_view no_hint() const { return no_hint_; }
  [[nodiscard]] const Hints& given() const { return given_; }
  [[nodiscard]] std::size_t bytes() const { return plan_.size(); }

 private:
  HintRequest request_ = HintRequest::none;
  JobId job_id_ = no_job;
  Line plan_;
  std::size_t followed_ = 0;
  std::size_t shown_ = 0;
  std::string_view no_hint_;
  /// As in the advice that the plan came from.
  Measures solution_;
  std::size_t found_length_ = 0;
  Hints given_;
};

/// Advice as an event of the log. Reading throws a Refusal for any other event.
std::string write_advice(const Advice& advice);
Advice read_advice(const Fields& event);

}  // namespace tickhall::games::puzzle
