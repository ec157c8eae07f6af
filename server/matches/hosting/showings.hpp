#pragma once

#include <set>
#include <utility>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "matches/log/store.hpp"

namespace tickhall::matches {

/// Notices what a match of a game with spoilers gives away, and to whom, so that it can be stored at once.
class ShowingTracker {
 public:
  /// `seats` is how the match stands as it comes into memory, which is stored already.
  explicit ShowingTracker(const std::vector<games::SeatOutcome>& seats) { remember(seats); }

  /// Call after the match has received it.
  void note(const Request& request, const Header& header);

  [[nodiscard]] bool has_news(const std::vector<games::SeatOutcome>& seats) const;
  std::optional<Showing> take_news(std::vector<games::SeatOutcome> seats, const Header& header);

 private:
  [[nodiscard]] bool has_new_solution(const std::vector<games::SeatOutcome>& seats) const;
  void remember(const std::vector<games::SeatOutcome>& seats);

  /// Those who came since the last news. In a lobby also those with a seat, since they may give it up and stay.
  std::vector<std::pair<ViewerId, PlayerId>> visitors_;
  std::set<PlayerId> onlookers_;
  std::vector<Measures> on_view_;
  games::Hints hints_;
};

}  // namespace tickhall::matches
