#pragma once

#include <optional>
#include <string_view>

#include "features/leaderboards/ranking.hpp"

namespace tickhall::leaderboards {

/// The name of the leaderboard that holds them.
std::string ratings_key(std::string_view game);

struct ListedRating {
  std::int64_t rating = 0;
  /// It is listed after all that are not.
  bool provisional = false;
  /// The row of `results` whose match its entry leads to.
  std::int64_t result = 0;
};

void list_rating(storage::Connection& sql, std::string_view game, const PlayerId& player, ListedRating listed);
void unlist_rating(storage::Connection& sql, std::string_view game, const PlayerId& player);

/// The query's leaderboard and period are not read. Each entry's measures are `rating` and `matches`.
Page read_ratings(storage::Connection& sql, std::string_view game, Query query);

std::optional<Entry> rating_entry_of(storage::Connection& sql, std::string_view game, const PlayerId& player);

}  // namespace tickhall::leaderboards
