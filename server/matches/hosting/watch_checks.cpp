#include "matches/hosting/watch_checks.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::matches {
namespace {

bool asks_to_look(const Request& request) {
  return is<protocol::Watch>(request) || is<protocol::ListMoves>(request);
}

std::optional<Refusal> refusal_of(const CheckWatcher& check, const Header& header, const PlayerId& player) {
  try {
    check(header, player);
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const std::exception&) {
    return too_busy();
  }
}

}  // namespace

bool WatchChecks::take(Request& request, const Header& header) {
  if (!check_ || request.checked || !is_solo(header) || request.from == nobody) return false;
  const auto earlier = std::ranges::find_if(held_, [&](const Held& held) {
    return held.front().from == request.from && held.front().match == request.match;
  });
  if (earlier != held_.end()) {
    earlier->push_back(std::move(request));
    return true;
  }
  if (!asks_to_look(request)) return false;
  const PlayerId player = request.player ? request.player->id : "";
  if (player == header.players.at(0).id) return false;
  const auto held = held_.insert(held_.end(), Held{std::move(request)});
  const bool queued = workers_->submit([this, held, header, player] {
    loop_->post([this, held, refusal = refusal_of(check_, header, player)] { finish(held, refusal); });
  });
  if (!queued) finish(held, too_busy());
  return true;
}

void WatchChecks::finish(std::list<Held>::iterator held, const std::optional<Refusal>& refusal) {
  Held requests = std::move(*held);
  held_.erase(held);
  for (Request& request : requests) {
    if (refusal && asks_to_look(request)) {
      router_->refuse(request, *refusal);
      continue;
    }
    request.checked = true;
    pass_on_(std::move(request));
  }
}

}  // namespace tickhall::matches
