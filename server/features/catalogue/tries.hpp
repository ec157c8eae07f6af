#pragma once

// The rows of `catalogue_tries`, which triggers add up to each level's counts. Triggers also keep `solved` in step with
// the leaderboards, and `counts` with the player.

#include <cstdint>
#include <string_view>

#include "games/game.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::catalogue {

/// Does nothing for a level that has never been published.
void note_try(storage::Connection& sql, const PlayerId& player, std::string_view game, std::string_view variant);

/// For a level that has just been published: those who have solved it, or a copy of it, before.
void note_earlier_solvers(storage::Connection& sql, std::int64_t level, std::string_view records);

void pass_on_tries(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

/// Throws a Refusal for a level that is not listed, and for a like of one's own level or of one that is unsolved.
void set_like(storage::Connection& sql, const PlayerId& player, const games::Game& game, std::string_view variant,
              bool liked);

}  // namespace tickhall::catalogue
