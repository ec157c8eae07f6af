#pragma once

// The six digits by which a private lobby or a rematch is found.

#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::lobbies {

void give_code(storage::Connection& sql, const MatchId& match);

/// Only the digits of `code` count, and they may be of any script. Throws a Refusal if no match has it.
MatchId match_with_code(storage::Connection& sql, std::string_view code);

/// A lobby whose `saved_at` is earlier has expired.
std::int64_t lobby_cutoff(Moment now);

/// Removes lobbies that nobody has sat in for too long, and frees the codes of matches that ended as long ago.
void expire_lobbies(storage::Connection& sql);

}  // namespace tickhall::lobbies
