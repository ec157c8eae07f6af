#include "matches/hall.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "support/crypto.hpp"

namespace tickhall::matches {

namespace {

Refusal login_required() {
  return {errors::login_required, "Without a login you can only watch."};
}

}  // namespace

Shard::Shard(Hall& hall, ShardIndex index, Loop& loop, const Services& services)
    : hall_(&hall), index_(index), loop_(&loop), host_(services, loop, *this), audiences_(index, loop, *this) {}

void Shard::start(ViewerId viewer, const std::shared_ptr<const Player>& player, const games::Game& game,
                  const games::Variant& variant) {
  if (!player) throw login_required();
  // An id that lands here saves the player's every input and frame a crossing.
  MatchId id = random_id();
  while (hall_->shard_of(id) != index_) id = random_id();
  check_room(viewer, id);

  Header header{id,        std::string(game.id),      variant.id, game.rules, variant.setup, {},
                {*player}, games::records_of(variant)};
  fill_randomly(header.seed);
  host_.open(std::move(header));
  host_.receive({viewer, player, id, protocol::Join{}});
}

void Shard::send(Request request) {
  if (!request.player && needs_a_seat(request)) throw login_required();
  if (asks_to_enter(request)) check_room(request.from, request.match);
  if (hall_->shard_of(request.match) == index_) {
    host_.receive(std::move(request));
  } else {
    post(std::move(request));
  }
}

void Shard::post(Request request) {
  Shard& target = hall_->shard(hall_->shard_of(request.match));
  target.loop_->post([&target, request = std::move(request)]() mutable { target.host_.receive(std::move(request)); });
}

void Shard::deliver(ShardIndex shard, Delivery delivery) {
  if (shard == index_) {
    audiences_.deliver(delivery);
    return;
  }
  Shard& target = hall_->shard(shard);
  target.loop_->post([&target, delivery = std::move(delivery)] { target.audiences_.deliver(delivery); });
}

void Shard::check_room(ViewerId viewer, const MatchId& match) const {
  if (audiences_.other_matches(viewer, match) < most_matches_a_viewer) return;
  throw Refusal(errors::too_many_matches,
                fmt::format("One socket can be in {} matches at most. Leave one first.", most_matches_a_viewer));
}

Hall::Hall(const std::vector<Loop*>& loops, const Services& services) {
  for (Loop* loop : loops) shards_.push_back(std::make_unique<Shard>(*this, shards_.size(), *loop, services));
}

std::vector<LiveMatch> Hall::live_matches(const std::string& game, std::size_t limit) {
  std::vector<LiveMatch> all;
  for (const auto& shard : shards_) {
    const auto answer = std::make_shared<std::promise<std::vector<LiveMatch>>>();
    auto future = answer->get_future();
    shard->loop().post(
        [&host = shard->host(), answer, game, limit] { answer->set_value(host.live_matches(game, limit)); });
    if (future.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
      throw too_busy();
    }
    std::ranges::move(future.get(), std::back_inserter(all));
  }
  std::ranges::sort(all, [](const LiveMatch& one, const LiveMatch& other) {
    return listed_before(one.spectators, one.id, other.spectators, other.id);
  });
  all.resize(std::min(limit, all.size()));
  return all;
}

}  // namespace tickhall::matches
