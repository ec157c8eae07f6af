#pragma once

// The rows of `players`, as far as matches need them.

#include <string_view>
#include <vector>

#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

inline constexpr std::string_view deleted_name = "Deleted player";

/// Reads the columns id, name, kind and look of `players`.
Player read_player(const storage::Row& row);
std::vector<Player> read_players(const storage::Rows& rows);

/// For one who may come to sit in a match. Reads the column unlisted too.
Player read_participant(const storage::Row& row);

/// Makes sure that a seated player has a row, without which their match could never be stored. A house bot gets its
/// own. Anybody else who lacks one has expired, and is stored as deleted.
void keep_a_row_for(storage::Connection& sql, const Player& player, Moment now);

}  // namespace tickhall::archive
