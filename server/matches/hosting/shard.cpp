#include "matches/hosting/shard.hpp"

#include "matches/hosting/shards.hpp"
#include "protocol/messages/matches.hpp"
#include "protocol/messages/reactions.hpp"
#include "support/crypto.hpp"

namespace tickhall::matches {

Shard::Shard(Shards& shards, ShardIndex index, Loop& loop, const Services& services)
    : shards_(&shards), index_(index), loop_(&loop), runner_(services, loop, *this), audiences_(index, loop, *this) {}

void Shard::start(ViewerId viewer, const std::shared_ptr<const Player>& player, const games::Game& game,
                  const games::Variant& variant, const std::optional<MatchId>& replaces) {
  if (!player) throw login_required();
  const MatchId id = new_id();
  check_room(viewer, id);
  Header header = new_header(id, game, variant, 1);
  header.players = {*player};
  header.started_at = current_moment();
  header.replaces = replaces;
  runner_.open(std::move(header));
  runner_.receive({viewer, player, id, protocol::Join{}});
}

void Shard::send(Request request) {
  if (!request.player && needs_a_seat(request)) throw login_required();
  if (is<protocol::React>(request) && !audiences_.watches(request.from, request.match)) {
    throw Refusal(errors::not_watching, messages::not_watching());
  }
  if (asks_to_enter(request)) check_room(request.from, request.match);
  if (shards_->shard_of(request.match) == index_) {
    runner_.receive(std::move(request));
  } else {
    post(std::move(request));
  }
}

void Shard::refuse(ViewerId viewer, const Refusal& refusal) {
  deliver(viewer.shard, {{}, Reply{viewer, protocol::encode(refusal)}});
}

MatchId Shard::new_id() const {
  MatchId id = random_id();
  while (shards_->shard_of(id) != index_) id = random_id();
  return id;
}

void Shard::set_remote_matches(RemoteMatches& remote) {
  remote_ = &remote;
  runner_.set_remote_matches(remote);
}

void Shard::post(Request request) {
  shards_->post(std::move(request));
}

void Shard::deliver(ShardIndex shard, Delivery delivery) {
  if (shard == index_) {
    audiences_.deliver(delivery);
    return;
  }
  const bool on_another_server = shard >= shards_->shard_count();
  if (on_another_server) return remote_->deliver(shard, delivery);
  Shard& target = shards_->shard(shard);
  target.loop_->post([&target, delivery = std::move(delivery)] { target.audiences_.deliver(delivery); });
}

void Shard::check_room(ViewerId viewer, const MatchId& match) const {
  if (audiences_.other_matches(viewer, match) < most_matches_a_viewer) return;
  throw Refusal(errors::too_many_matches, messages::socket_in_too_many_matches({.most = most_matches_a_viewer}));
}

}  // namespace tickhall::matches
