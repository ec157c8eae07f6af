#pragma once

// How the format `best` orders its entrants.

#include <span>

#include "features/tournaments/table.hpp"

namespace tickhall::tournaments {

/// Fills in the bests of these entrants, who are in the order of their ids and leave out nobody between them.
void read_bests(storage::Connection& sql, const Tournament& tournament, std::span<Standing> entrants);

/// Of each variant.
std::vector<Key> records_among(const Tournament& tournament, std::span<const Standing> entrants);

/// Works out the points and the key from the bests.
void score_bests(const Tournament& tournament, std::span<const Key> records, Standing& entrant);

Measures measures_of(const Tournament& tournament, const Key& key);

}  // namespace tickhall::tournaments
