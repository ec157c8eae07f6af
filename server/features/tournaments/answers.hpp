#pragma once

// Tournaments and their entries as the API gives them.

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "features/tournaments/table.hpp"
#include "http/request.hpp"

namespace tickhall::tournaments {

/// Who asks, and when.
struct Caller {
  /// Empty for a stranger.
  PlayerId player;
  Moment now = current_moment();
};

/// For a caller who may see it. Without the table, it leaves out their own entry.
nlohmann::json describe_tournament(storage::Connection& sql, const Tournament& tournament, const Caller& caller,
                                   const Table* table);

/// The rank, player and points.
nlohmann::json describe_place(const Table& table, const Standing& entrant);

nlohmann::json describe_entries(const Tournament& tournament, const Table& table, std::span<const Standing> entrants);

/// The part of a list that the request's `cursor` and `limit` ask for. It sets `next` in the answer.
std::span<const Standing> page_of(const http::Request& request, std::span<const Standing> all, nlohmann::json& answer);

}  // namespace tickhall::tournaments
