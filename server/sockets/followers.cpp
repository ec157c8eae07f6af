#include "sockets/followers.hpp"

#include <fmt/core.h>

namespace tickhall::sockets {

std::string leaderboards_subject(std::string_view game, std::string_view variant, std::string_view records) {
  return fmt::format("{}/{}", game, games::purpose_of_variant(variant) == games::Purpose::daily ? variant : records);
}

void Followers::add(matches::Viewer& socket, std::string_view game, const games::Variant& variant) {
  all_[&socket] = {.subject = Changes::slot_of(leaderboards_subject(game, variant.id, records_of(variant))),
                   .told_of = changes_->now(),
                   .notice = protocol::encode_leaderboard_change(game, variant.id)};
}

bool Followers::is_due(const Follower& follower, Tick now) const {
  return now >= follower.not_before && changes_->latest(follower.subject) > follower.told_of;
}

void Followers::tick(Tick now) {
  constexpr Tick between_looks = ticks_per_second / 4;
  constexpr int told_a_tick = 3;
  if (waiting_.empty() && now % between_looks == 0) {
    for (const auto& [socket, follower] : all_) {
      if (is_due(follower, now)) waiting_.push_back(socket);
    }
  }
  for (int told = 0; told < told_a_tick && !waiting_.empty(); waiting_.pop_front()) {
    const auto found = all_.find(waiting_.front());
    if (found == all_.end() || !is_due(found->second, now)) continue;
    found->second.told_of = changes_->now();
    found->second.not_before = now + (ticks_per_second / 2);
    found->first->send(found->second.notice);
    ++told;
  }
}

}  // namespace tickhall::sockets
