#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/sokoban/files/collection.hpp"

/// Between collections and the schema's `Setup`.
namespace tickhall::games::sokoban {

/// `id` is the collection's, and empty for a player's own levels.
std::vector<Level> levels_of(const Collection& collection, std::string_view id);

/// The schema's `Collection`.
std::string describe(const Collection& collection, std::string_view id);

/// Equal for files that have the same boards in the same places, under the same rule.
std::string fingerprint_of(const Collection& collection);

/// Throws a Refusal for a setup that is no level.
Board board_of(const Fields& setup);

}  // namespace tickhall::games::sokoban
