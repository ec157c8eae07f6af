#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "games/game.hpp"
#include "matches/delivery/traffic.hpp"
#include "sockets/changes.hpp"

namespace tickhall::sockets {

/// The subject of a variant's leaderboards. The daily challenge's is the same from one day into the next.
std::string leaderboards_subject(std::string_view game, std::string_view variant, std::string_view records);

/// The sockets of one shard that have sent `follow`. Each will ask for its leaderboard when it is told of a change, so
/// they are told in turn, a few in each tick.
class Followers {
 public:
  explicit Followers(const Changes& changes) : changes_(&changes) {}

  void add(matches::Viewer& socket, std::string_view game, const games::Variant& variant);
  void remove(matches::Viewer& socket) { all_.erase(&socket); }

  void tick(Tick now);

 private:
  struct Follower {
    Changes::Slot subject = 0;
    Changes::Version told_of = 0;
    Tick not_before = 0;
    protocol::Encoded notice;
  };

  [[nodiscard]] bool is_due(const Follower& follower, Tick now) const;

  const Changes* changes_;
  std::unordered_map<matches::Viewer*, Follower> all_;
  std::deque<matches::Viewer*> waiting_;
};

}  // namespace tickhall::sockets
