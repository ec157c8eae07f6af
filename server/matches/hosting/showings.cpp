#include "matches/hosting/showings.hpp"

#include <algorithm>

namespace tickhall::matches {

void ShowingTracker::note(const Request& request, const Header& header) {
  if (header.waiting && is<protocol::Leave>(request)) {
    std::erase_if(visitors_, [&](const auto& visitor) { return visitor.first == request.from; });
  }
  if (!request.player || onlookers_.contains(request.player->id)) return;
  const bool seated = has_seat(header, request.player->id);
  const bool watches = is<protocol::Watch>(request);
  const bool visits = header.waiting ? watches || (seated && is<protocol::Join>(request))
                                     : !seated && (watches || is<protocol::ListMoves>(request));
  if (!visits) return;
  std::pair visitor(request.from, request.player->id);
  if (std::ranges::count(visitors_, visitor) == 0) visitors_.push_back(std::move(visitor));
}

bool ShowingTracker::has_new_solution(const std::vector<games::SeatOutcome>& seats) const {
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    const Measures& solution = games::solution_on_view(seats[seat]);
    if (seat < on_view_.size() ? solution != on_view_[seat] : !solution.empty()) return true;
  }
  return false;
}

bool ShowingTracker::has_news(const std::vector<games::SeatOutcome>& seats) const {
  if (!visitors_.empty() || has_new_solution(seats)) return true;
  const games::Hints& hints = seats.front().hints;
  return seats.size() == 1 && (hints.count != hints_.count || hints.solution != hints_.solution);
}

std::optional<Showing> ShowingTracker::take_news(std::vector<games::SeatOutcome> seats, const Header& header) {
  if (!has_news(seats)) return std::nullopt;
  Showing showing{.new_hints = is_solo(header) ? seats.front().hints.count - hints_.count : 0,
                  .new_solution = has_new_solution(seats)};
  for (const auto& [viewer, player] : std::exchange(visitors_, {})) {
    if (!has_seat(header, player) && onlookers_.insert(player).second) showing.new_onlookers.push_back(player);
  }
  remember(seats);
  showing.seats = std::move(seats);
  return showing;
}

void ShowingTracker::remember(const std::vector<games::SeatOutcome>& seats) {
  on_view_.clear();
  for (const games::SeatOutcome& seat : seats) on_view_.push_back(games::solution_on_view(seat));
  if (!seats.empty()) hints_ = seats.front().hints;
}

}  // namespace tickhall::matches
