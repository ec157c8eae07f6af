#include "games/puzzle/hint_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "protocol/json.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games::puzzle {

void HintPlan::want(HintRequest request) {
  // One request that replaces another keeps the search that is running.
  if (!thinking()) ++job_id_;
  if (request != HintRequest::none) no_hint_ = {};
  request_ = request;
}

void HintPlan::take(Advice advice) {
  plan_ = std::move(advice.line);
  followed_ = 0;
  solution_ = std::move(advice.solution);
  found_length_ = plan_.size();
  given_.moves_withheld = 0;
  if (!plan_.empty()) return;
  no_hint_ = advice.lost ? "lost" : "gave_up";
  request_ = HintRequest::none;
}

void HintPlan::follow(const Rules& rules, LineView played) {
  ++job_id_;
  no_hint_ = {};
  if (!played.empty() && plan().starts_with(played)) {
    followed_ += played.size();
    shown_ -= std::min(shown_, played.size());
    return;
  }
  plan_ = played.empty() || plan().empty() ? Line() : rules.rejoin(plan(), played);
  followed_ = 0;
  shown_ = 0;
}

void HintPlan::note_given(const Rules& rules) {
  if (solution_.empty()) return;
  // A step that plays the hint on show tells nothing new.
  if (shown_ == 0) given_.count = std::min(given_.count + 1, Hints::whole);
  if (request_ == HintRequest::autoplay) given_.count = Hints::whole;
  given_.solution = solution_;
  given_.moves_withheld = plan().size() - rules.hint_length(plan());
  given_.half_shown = 2 * given_.moves_withheld <= found_length_;
}

void HintPlan::show_hint(const Rules& rules) {
  shown_ = rules.hint_length(plan());
  request_ = HintRequest::none;
}

std::string write_advice(const Advice& advice) {
  const std::string solution = advice.solution.empty() ? "" : R"(,"solution":)" + dump_measures(advice.solution);
  return fmt::format(R"({{"kind":"hint","line":"{}"{}{}}})", advice.line, advice.lost ? R"(,"lost":true)" : "",
                     solution);
}

Advice read_advice(const Fields& event) {
  if (event.text("kind") != "hint") throw Refusal(errors::bad_request, messages::hint_expected());
  Advice advice{.line = event.text("line"), .lost = event.flag_or("lost", false)};
  if (!event.has("solution")) return advice;
  const Fields solution = event.object("solution");
  const Json measures = read_json(solution.dump());
  for (const auto& measure : measures.items()) advice.solution[measure.key()] = solution.integer(measure.key());
  return advice;
}

}  // namespace tickhall::games::puzzle
