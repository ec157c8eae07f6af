#pragma once

#include <optional>
#include <string_view>

#include "matches/store.hpp"

namespace tickhall::lobbies {

/// What getting into a match needs of the database. Calls block, so only workers make them. They throw a Refusal for
/// what the player got wrong.
class LobbyStore : public Interface {
 public:
  /// A built-in variant, or one of the library.
  virtual games::Variant variant_of(const games::Game& game, std::string_view id) = 0;

  /// Stores a waiting match under a code that no other has.
  virtual void open_lobby(const matches::Header& header) = 0;

  /// Spends the player's try, and stores the match with today's seed in place of its own.
  virtual void open_daily(matches::Header header) = 0;

  virtual std::optional<matches::StoredMatch> find(const MatchId& match) = 0;
};

}  // namespace tickhall::lobbies
