#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "matches/play/running_match.hpp"

namespace tickhall::matches {

struct LiveQuery {
  enum class Order : std::uint8_t { most_watched, best };

  /// Empty for every game, which cannot be ordered by `best`.
  std::string game;
  Order order = Order::most_watched;
  std::size_t limit = 0;
  /// If there are any, no others are listed.
  std::vector<MatchId> among;
  /// Lists the lobbies of quick matches instead.
  bool waiting = false;
  /// Lists what may_see() hides too, and no run of a house bot's.
  bool for_admin = false;
};

/// Lower is listed first, and equals go by their ids so that the list is steady.
using ListPlace = std::array<std::int64_t, 5>;

/// A row of the live list.
struct LiveMatch {
  ListPlace place{};
  MatchId id;
  std::string game;
  std::string variant;
  /// By seat. Of more than `most_seats` it has only so many leaders, the best first.
  std::vector<Player> players;
  std::size_t spectators = 0;
  /// So far, in the order of `players`.
  games::Outcome outcome;
  /// All its players.
  std::size_t taken = 0;
  /// Those who are connected and no bots.
  std::size_t people = 0;
  bool resting = false;
};

/// Asks every server, and blocks.
using LiveMatches = std::function<std::vector<LiveMatch>(const LiveQuery&)>;

/// The first of one shard's matches that anybody may see, and that are being played.
std::vector<LiveMatch> list_live(const std::vector<const RunningMatch*>& matches, const LiveQuery& query, Tick now);

/// Those of one shard's lobbies that anybody may join, and in which somebody waits.
std::vector<LiveMatch> list_waiting(const std::vector<const Match*>& lobbies, const LiveQuery& query);

/// Makes one list of the lists of several shards, put end to end.
void merge_lists(std::vector<LiveMatch>& rows, std::size_t limit);

}  // namespace tickhall::matches
