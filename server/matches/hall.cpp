#include "matches/hall.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "support/crypto.hpp"

namespace tickhall::matches {
namespace {

template <typename Question>
auto ask(Shard& shard, const Question& question) {
  const auto answer = std::make_shared<std::promise<std::invoke_result_t<Question, const Host&>>>();
  auto future = answer->get_future();
  shard.loop().post([&host = shard.host(), answer, question] { answer->set_value(question(host)); });
  if (future.wait_for(std::chrono::seconds(1)) != std::future_status::ready) throw too_busy();
  return future.get();
}

}  // namespace

Shard::Shard(Hall& hall, ShardIndex index, Loop& loop, const Services& services)
    : hall_(&hall), index_(index), loop_(&loop), host_(services, loop, *this), audiences_(index, loop, *this) {}

void Shard::start(ViewerId viewer, const std::shared_ptr<const Player>& player, const games::Game& game,
                  const games::Variant& variant) {
  if (!player) throw login_required();
  const MatchId id = new_id();
  check_room(viewer, id);
  Header header = new_header(id, game, variant, 1);
  header.players = {*player};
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

void Shard::refuse(ViewerId viewer, const Refusal& refusal) {
  deliver(viewer.shard, {{}, Reply{viewer, protocol::encode(refusal)}});
}

MatchId Shard::new_id() const {
  MatchId id = random_id();
  while (hall_->shard_of(id) != index_) id = random_id();
  return id;
}

void Shard::open_border(Border& border) {
  border_ = &border;
  host_.open_border(border);
}

void Shard::post(Request request) {
  hall_->post(std::move(request));
}

void Shard::deliver(ShardIndex shard, Delivery delivery) {
  if (shard == index_) {
    audiences_.deliver(delivery);
    return;
  }
  if (shard >= hall_->shard_count()) return border_->deliver(shard, delivery);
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

void Hall::post(Request request) {
  Shard& target = shard(shard_of(request.match));
  target.loop().post([&target, request = std::move(request)]() mutable { target.host().receive(std::move(request)); });
}

std::vector<LiveMatch> Hall::live_matches(const LiveQuery& query) {
  std::vector<LiveMatch> all;
  for (const auto& shard : shards_) {
    std::ranges::move(ask(*shard, [query](const Host& host) { return host.live_matches(query); }),
                      std::back_inserter(all));
  }
  merge_lists(all, query.limit);
  return all;
}

bool Hall::runs(const MatchId& match) {
  return ask(shard(shard_of(match)), [match](const Host& host) { return host.find(match) != nullptr; });
}

}  // namespace tickhall::matches
