#include "matches/delivery/traffic.hpp"

#include <algorithm>

#include "protocol/messages/matches.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::matches {

Announcement announcement_of(const Result& result) {
  const bool differs = std::ranges::any_of(result.seats, is_unlisted, &SeatResult::player);
  return {protocol::encode(result), differs ? protocol::encode(for_outsiders(result)) : nullptr};
}

Refusal login_required() {
  return {errors::login_required, messages::only_watching()};
}

void ShardRouter::too_late(const Request& request) {
  const auto& join = std::get<protocol::Join>(request.command);
  if (join.via == protocol::Join::Via::quick) {
    deliver(request.from.shard, {request.match, MissedLobby{request.from, *request.player, join.game}});
  } else {
    refuse(request, {errors::match_started, messages::rematch_started()});
  }
}

}  // namespace tickhall::matches
