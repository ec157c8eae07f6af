#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "matches/log/store.hpp"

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

/// What getting into a match needs of the database. Calls block, so only workers make them. They throw a Refusal for
/// what the player got wrong.
class LobbyStore : public Interface {
 public:
  /// A built-in variant, or one of the library.
  virtual games::Variant variant_of(const games::Game& game, std::string_view id) = 0;

  /// Stores a waiting match under a code that no other has.
  virtual void open_lobby(const matches::Header& header) = 0;

  /// The key's lobby. A quick match gets a new one whenever the last has begun, and a match has only one rematch. Both
  /// get a new one if the last has expired.
  virtual MatchId gather(const Gathering& gathering) = 0;

  /// Spends the player's try, and stores the match with today's seed in place of its own.
  virtual void open_daily(matches::Header header) = 0;

  virtual std::optional<matches::StoredMatch> find(const MatchId& match) = 0;
};

}  // namespace tickhall::lobbies
