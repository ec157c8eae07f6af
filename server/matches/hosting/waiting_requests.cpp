#include "matches/hosting/waiting_requests.hpp"

#include <algorithm>

#include "games/visibility.hpp"
#include "matches/log/timeline.hpp"

namespace tickhall::matches {
namespace {

/// `player` is null for somebody with no login.
protocol::Encoded as_seen_by(const Player* player, const Result& result, const protocol::Encoded& whole) {
  const auto is_own = [&](const SeatResult& seat) { return player != nullptr && seat.player.id == player->id; };
  const games::ViewerFacts viewer{.seated = std::ranges::any_of(result.seats, is_own)};
  const games::MatchFacts match{.game = result.game, .variant = result.variant, .published = result.published};
  if (may_see(viewer, match, games::MatchPart::level)) return whole;
  Result hidden = result;
  hidden.variant.clear();
  return protocol::encode(hidden);
}

}  // namespace

bool WaitingRequests::add(Request request) {
  constexpr std::size_t most_waiting = 20'000;
  const bool first = !any_for(request.match);
  const bool full = count_ >= most_waiting;
  if (is<protocol::Leave>(request) && (first || full)) return false;
  if (full) {
    router_->refuse(request, too_busy());
    return false;
  }
  std::vector<Request>& waiting = by_match_[request.match];
  waiting.push_back(std::move(request));
  ++count_;
  return first;
}

std::vector<Request> WaitingRequests::take(const MatchId& match) {
  auto waiting = by_match_.extract(match);
  if (waiting.empty()) return {};
  count_ -= waiting.mapped().size();
  return std::move(waiting.mapped());
}

void WaitingRequests::refuse(const MatchId& match, const Refusal& refusal) {
  for (const Request& request : take(match)) {
    if (!is<protocol::Leave>(request)) router_->refuse(request, refusal);
  }
}

void WaitingRequests::answer_with(const Result& result, const protocol::Encoded& message) {
  for (const Request& request : take(result.match)) {
    if (is_gathered(request)) {
      router_->too_late(request);
    } else if (asks_to_enter(request)) {
      router_->reply(request, as_seen_by(request.player.get(), result, message));
    } else if (!is<protocol::Leave>(request)) {
      router_->refuse(request, match_is_over());
    }
  }
}

}  // namespace tickhall::matches
