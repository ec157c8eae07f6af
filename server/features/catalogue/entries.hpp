#pragma once

// Reading the rows of `catalogue`.

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::catalogue {

/// A level that is or was published.
struct Entry {
  std::int64_t id = 0;
  std::string game;
  std::string variant;
  std::string title;
  std::string note;
  /// Empty once they have been deleted.
  PlayerId author;
  /// "published", "withdrawn" or "taken_down".
  std::string state;
  /// It is published, and its author is not banned.
  bool listed = false;
};

/// Throws a Refusal if the level has never been published.
Entry entry_of(storage::Connection& sql, std::string_view game, std::string_view variant);

/// Throws the same Refusal if it is not listed.
Entry listed_entry(storage::Connection& sql, std::string_view game, std::string_view variant);

/// An array of the schema's `CatalogueLevel`, in the order of the ids. `viewer` is empty for a stranger.
nlohmann::json describe_levels(storage::Connection& sql, std::span<const std::int64_t> ids, std::string_view viewer);

}  // namespace tickhall::catalogue
