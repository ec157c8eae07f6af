#include "games/puzzle/aids.hpp"

#include <algorithm>

#include "protocol/messages/games.hpp"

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
  throw Refusal(errors::bad_action, contest_ == Contest::race ? messages::no_aid_in_race({.kind = action_kind})
                                                              : messages::no_aid_in_daily({.kind = action_kind}));
}

}  // namespace tickhall::games::puzzle
