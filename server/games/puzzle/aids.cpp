#include "games/puzzle/aids.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tickhall::games::puzzle {
namespace {

std::string_view aid_of(std::string_view action_kind) {
  if (action_kind == "hint" || action_kind == "step" || action_kind == "autoplay") return "hints";
  return action_kind == "redo" ? "undo" : action_kind;
}

}  // namespace

Aids::Aids(Contest contest, const Traits& traits) : contest_(contest) {
  if (contest == Contest::none) return;
  forbidden_ = {"hints", "paste"};
  // A race keeps the undo that costs only time. The daily is one try, which a restart would make two.
  if (contest == Contest::daily || !traits.undo_is_ranked) forbidden_.emplace_back("undo");
  if (contest == Contest::daily) forbidden_.emplace_back("restart");
}

bool Aids::allow(std::string_view aid) const {
  return std::ranges::count(forbidden_, aid) == 0;
}

void Aids::check(std::string_view action_kind) const {
  if (allow(aid_of(action_kind))) return;
  throw Refusal(errors::bad_action, fmt::format("There is no {} in {}.", quote(action_kind),
                                                contest_ == Contest::race ? "this race" : "the daily challenge"));
}

}  // namespace tickhall::games::puzzle
