#include "games/puzzle/hint_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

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

void HintPlan::show_hint(const Rules& rules) {
  shown_ = rules.hint_length(plan());
  request_ = HintRequest::none;
}

std::string write_advice(const Advice& advice) {
  return fmt::format(R"({{"kind":"hint","line":"{}"{}}})", advice.line, advice.lost ? R"(,"lost":true)" : "");
}

Advice read_advice(const Fields& event) {
  if (event.text("kind") != "hint") throw Refusal(errors::bad_request, messages::hint_expected());
  return {.line = event.text("line"), .lost = event.has("lost") && event.flag("lost")};
}

}  // namespace tickhall::games::puzzle
