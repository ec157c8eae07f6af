#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "games/game.hpp"
#include "matches/delivery/traffic.hpp"

namespace tickhall::sockets {

/// A game, and what a variant's leaderboards are kept under.
using Records = std::pair<std::string, std::string>;

/// The sockets of one shard that want to hear when a leaderboard changes. Each follows one variant.
class Followers {
 public:
  void add(matches::Viewer& socket, std::string_view game, const games::Variant& variant);
  void remove(matches::Viewer& socket);

  void note_change(const Records& records);
  void note_change_of_all();

  /// Once for all the changes since the last call.
  void tell();

 private:
  /// Copies of a level share their records, and each follower is told the variant that they named.
  std::map<Records, std::map<matches::Viewer*, std::string>> by_records_;
  std::unordered_map<matches::Viewer*, Records> followed_;
  std::set<Records> changed_;
};

}  // namespace tickhall::sockets
