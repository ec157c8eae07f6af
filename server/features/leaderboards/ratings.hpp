#pragma once

#include <optional>
#include <string_view>

#include "features/leaderboards/ranking.hpp"

namespace tickhall::leaderboards {

/// For a ranked match of several seats, whose rows of `results` are stored. Rates its accounts against each other and
/// its bots against each other, and fills in their seats' `rating`.
void rate(storage::Connection& sql, Result& result);

/// The query's leaderboard and period are not read. Each entry's measures are `rating` and `matches`.
Page read_ratings(storage::Connection& sql, std::string_view game, Query query);

std::optional<Entry> rating_entry_of(storage::Connection& sql, std::string_view game, const PlayerId& player);

}  // namespace tickhall::leaderboards
