#pragma once

// Storing a match's header and its seats.

#include <algorithm>
#include <set>

#include "matches/log/store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// A column `published` for a query of `matches`, as in games::MatchFacts.
inline constexpr std::string_view published_column = R"(
  (SELECT count(*) FROM catalogue WHERE catalogue.game = matches.game AND catalogue.variant = matches.variant
   AND listed = 1 AND published_at <= matches.started_at) AS published)";

/// Of a finished match. The row has the columns game, variant and published.
games::MatchFacts facts_in(const storage::Row& row);

/// A lobby's is stored again whenever its players change.
void store_header(storage::Connection& sql, const matches::Header& header, Epoch server, Moment now);

/// When a match that is being stored was started.
inline Moment start_of(const matches::Header& header, Moment now) {
  return std::min(header.started_at.value_or(now), now);
}

/// Notes which seats have begun to play, and which have stopped.
void update_seats(storage::Connection& sql, const matches::Progress& progress);

/// Of an unfinished match, by seat.
std::vector<Player> seated_players(storage::Connection& sql, const MatchId& match,
                                   std::size_t most = most_seats_if_large);

/// Those whom a host keeps out of this match.
std::set<PlayerId> removed_players(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::archive
