#pragma once

// The six digits by which a private lobby is found.

#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

void give_code(storage::Connection& sql, const MatchId& match);

/// Spaces and dashes in `code` are ignored. Throws a Refusal if no match has it.
MatchId match_with_code(storage::Connection& sql, std::string_view code);

/// Removes lobbies that nobody has sat in for too long, and frees the codes of matches that ended as long ago.
void expire_lobbies(storage::Connection& sql, Moment now);

}  // namespace tickhall::archive
