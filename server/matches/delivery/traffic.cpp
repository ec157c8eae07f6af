#include "matches/delivery/traffic.hpp"

#include "protocol/messages/matches.hpp"

namespace tickhall::matches {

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
