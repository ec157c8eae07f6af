#pragma once

// What tournaments change about who may see a match of a game with spoilers. Their tries are sealed until the results
// are final, and open to those who manage them. So are those people's own matches of the same levels.

#include "games/visibility.hpp"
#include "matches/log/header.hpp"
#include "storage/database.hpp"

namespace tickhall::shown {

struct Sight {
  bool allowed = false;
  bool sealed = false;
};

/// Asks games::may_see() with all that the database knows. `player` is empty for a stranger.
Sight sight_of(storage::Connection& sql, const matches::Header& match, const PlayerId& player, games::MatchPart part);

/// Call before that part is sent. It throws a Refusal if it may not be. Whoever is shown another's sealed try can no
/// longer enter its tournaments.
void open_match(storage::Database& database, const matches::Header& match, const PlayerId& player,
                games::MatchPart part);

}  // namespace tickhall::shown
