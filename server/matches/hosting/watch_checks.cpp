#include "matches/hosting/watch_checks.hpp"

#include <algorithm>
#include <utility>

#include "games/registry.hpp"

namespace tickhall::matches {
namespace {

bool asks_to_look(const Request& request) {
  return is<protocol::Watch>(request) || is<protocol::ListMoves>(request);
}

bool could_spoil(const Header& header) {
  return is_solo(header) && (games::game_of(header.game).spoilers || has_shared_seed(header));
}

}  // namespace

bool WatchChecks::take(Request& request, const Header& header, bool over) {
  if (!rules_.check || request.checked || request.from == nobody) return false;
  const auto earlier = std::ranges::find_if(held_, [&](const Held& held) {
    return held.front().from == request.from && held.front().match == request.match;
  });
  if (earlier != held_.end()) {
    hold_behind(*earlier, std::move(request));
    return true;
  }
  if (!(over ? asks_to_enter(request) : asks_to_look(request))) return false;
  const PlayerId player = request.player ? request.player->id : "";
  if (has_seat(header, player) || is_hosted_by(header, player)) {
    request.insider = true;
    return false;
  }
  const bool may_spoil = !over && could_spoil(header);
  if (!may_spoil && (player.empty() || !has_unlisted(header))) return false;
  const auto held = held_.insert(held_.end(), Held{std::move(request)});
  const bool queued = workers_->submit([this, held, header, player, may_spoil] {
    loop_->post([this, held, verdict = verdict_on(header, player, may_spoil)] { finish(held, verdict); });
  });
  if (!queued) finish(held, too_busy());
  return true;
}

void WatchChecks::hold_behind(Held& earlier, Request request) {
  if (is<protocol::Leave>(request)) {  // Never refused, or its socket would stay in the match.
    if (!is<protocol::Leave>(earlier.back())) earlier.push_back(std::move(request));
  } else if (earlier.size() < most_held) {
    earlier.push_back(std::move(request));
  } else {
    router_->refuse(request, too_busy());
  }
}

WatchChecks::Verdict WatchChecks::verdict_on(const Header& header, const PlayerId& player, bool may_spoil) const {
  try {
    if (may_spoil) rules_.check(header, player);
    return has_unlisted(header) && rules_.is_insider(header, player);
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const std::exception&) {
    return too_busy();
  }
}

void WatchChecks::finish(std::list<Held>::iterator held, const Verdict& verdict) {
  Held requests = std::move(*held);
  held_.erase(held);
  const auto* refusal = std::get_if<Refusal>(&verdict);
  for (Request& request : requests) {
    if (refusal != nullptr && asks_to_look(request)) {
      router_->refuse(request, *refusal);
      continue;
    }
    request.checked = true;
    if (refusal == nullptr && std::get<bool>(verdict)) request.insider = true;
    pass_on_(std::move(request));
  }
}

}  // namespace tickhall::matches
