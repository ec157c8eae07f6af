#pragma once

// The lobby in which those who ask for the same quick match or rematch meet.

#include <optional>
#include <vector>

#include "matches/log/header.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::lobbies {

/// All who ask under one key meet in one lobby.
struct Gathering {
  std::string key;
  /// Opened if the key has none yet.
  matches::Header lobby;
  /// A quick lobby that is known to have begun, though the database may not say so yet.
  MatchId begun;
};

inline std::string rematch_key(const MatchId& match) {
  return "rematch/" + match;
}

/// Null if a new one must be opened.
std::optional<MatchId> find_gathering(storage::Connection& sql, const Gathering& gathering, Moment now);

/// The same, but opens one if need be. A quick match gets a new one whenever the last has begun, and a match has only
/// one rematch. No other write may run meanwhile.
MatchId find_or_open_gathering(storage::Connection& sql, const Gathering& gathering, Epoch server, Moment now);

struct Rematch {
  MatchId match;
  /// Those of its first seats, and how many there are in all. None once it is over.
  std::vector<Player> players;
  std::int64_t taken = 0;
  bool begun = false;
};

/// Null if nobody has asked for one, or `asker` neither played in the match nor hosted it.
std::optional<Rematch> rematch_of(storage::Connection& sql, const MatchId& match, const PlayerId& asker, Moment now);

}  // namespace tickhall::lobbies
