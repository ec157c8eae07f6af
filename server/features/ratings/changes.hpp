#pragma once

// The stored ratings, and the table `rating_changes`, which says what each opponent in each match added to one.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/ratings/skill.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::ratings {

/// One player's, at one game.
struct Rating {
  PlayerId player;
  std::string game;
  Skill skill;
  std::int64_t matches = 0;
  /// The different ones that it rests on.
  std::int64_t opponents = 0;
};

inline bool is_provisional(const Rating& rating) {
  constexpr std::int64_t enough_opponents = 5;
  return rating.opponents < enough_opponents;
}

/// A newcomer's if there is none.
Rating read_rating(storage::Connection& sql, const PlayerId& player, const std::string& game);
/// The same for each, in one round trip.
std::vector<Rating> read_ratings(storage::Connection& sql, std::span<const PlayerId> players, const std::string& game);

/// Stores it and lists it. Its entry leads to the match of that row of `results`.
void store_rating(storage::Connection& sql, const Rating& rating, std::int64_t result);

/// For each player, those against whom they have had all the rated matches of this game that the UTC day allows.
std::vector<std::vector<PlayerId>> repeated_opponents(storage::Connection& sql, std::span<const PlayerId> players,
                                                      std::string_view game, Moment now);

/// Call it after a ban or its lifting. What others lost to the player and their bots is given back for as long as
/// those are banned, so calling it again changes nothing.
void settle_ban(storage::Connection& sql, const PlayerId& player);

/// Takes back all that a match gave and took, for good.
void unrate(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::ratings
