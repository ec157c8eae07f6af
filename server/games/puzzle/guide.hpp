#pragma once

#include <cstdint>

#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// What the player wants of the search, and is still waiting for.
enum class Wish : std::uint8_t { none, hint, step, autoplay };

/// Keeps what the last search found for as long as it fits the position, and knows when another is needed.
class Guide {
 public:
  explicit Guide(const Rules& rules) : rules_(&rules) {}

  void want(Wish wish);
  void take(Advice advice);

  /// Call after the position has changed. `played` is empty unless it went forwards.
  void follow(LineView played);

  /// Grants the wish for a hint. There must be a plan.
  void show_hint();

  [[nodiscard]] Wish wish() const { return wish_; }
  [[nodiscard]] bool thinking() const { return wish_ != Wish::none && plan().empty(); }
  [[nodiscard]] Ticket ticket() const { return thinking() ? ticket_ : no_job; }
  [[nodiscard]] LineView plan() const { return LineView(plan_).substr(followed_); }
  [[nodiscard]] LineView hint() const { return plan().substr(0, shown_); }
  /// Why the search of this position found nothing, as on the wire. Empty if it found something or has not run.
  [[nodiscard]] std::string_view no_hint() const { return no_hint_; }

 private:
  const Rules* rules_;
  Wish wish_ = Wish::none;
  Ticket ticket_ = no_job;
  Line plan_;
  std::size_t followed_ = 0;
  std::size_t shown_ = 0;
  std::string_view no_hint_;
};

/// Advice as an event of the log. Reading throws a Refusal for any other event.
std::string write_advice(const Advice& advice);
Advice read_advice(const Fields& event);

}  // namespace tickhall::games::puzzle
