#include "matches/hosting/waiting_requests.hpp"

#include "games/visibility.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::matches {
namespace {

protocol::Encoded as_seen_by(const Request& request, const Finished& match) {
  const games::ViewerFacts viewer{.seated = request.player && has_seat(match.header, request.player->id)};
  const Result& result = match.result;
  const games::MatchFacts facts{.game = result.game, .variant = result.variant, .published = result.published};
  if (may_see(viewer, facts, games::MatchPart::level)) return match.message.text_for(request.insider);
  Result hidden = request.insider ? result : for_outsiders(result);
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

void WaitingRequests::answer_with(const Finished& match, WatchChecks& checks) {
  for (Request& request : take(match.result.match)) {
    if (checks.take(request, match.header, true)) continue;
    if (is_gathered(request)) {
      router_->too_late(request);
    } else if (asks_to_enter(request)) {
      router_->reply(request, as_seen_by(request, match));
    } else if (!is<protocol::Leave>(request)) {
      router_->refuse(request, match_is_over());
    }
  }
}

}  // namespace tickhall::matches
