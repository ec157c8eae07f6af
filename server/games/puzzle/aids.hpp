#pragma once

#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// The help that a player may have: "hints", "undo", "restart" and "paste".
class Aids {
 public:
  Aids(Contest contest, const Traits& traits);

  [[nodiscard]] bool allow(std::string_view aid) const;
  [[nodiscard]] const std::vector<std::string_view>& forbidden() const { return forbidden_; }

  /// Throws a Refusal for an action that uses a forbidden one.
  void check(std::string_view action_kind) const;

 private:
  Contest contest_;
  std::vector<std::string_view> forbidden_;
};

}  // namespace tickhall::games::puzzle
