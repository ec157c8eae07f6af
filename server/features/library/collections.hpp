#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "storage/database.hpp"

namespace tickhall::library {

/// Levels that came in one file. Unless it is a player's own, each one's variant is the collection's id, a dot and its
/// position.
struct Collection {
  struct Own {
    std::int64_t solved = 0;
    std::string first_variant;
  };

  std::string id;
  /// A JSON object of the game's own, for show.
  std::string about;
  bool built_in = false;
  std::int64_t levels = 0;
  /// Only for a player's upload.
  std::optional<Own> own;
};

/// Some levels of a collection, by position.
struct Page {
  std::vector<games::Variant> variants;
  /// The position of the last one, if more follow.
  std::optional<std::int64_t> next;
};

/// From up to `limit` + 1 rows of variant, setup, title, records and position.
Page read_page(storage::Rows rows, std::int64_t limit);

/// The id of the collection that has these levels already, or else a new one made of `name`.
std::string collection_id_for(storage::Connection& sql, const games::Game& game, std::string_view fingerprint,
                              std::string_view name);

/// False if it was there before. Then only its texts are brought up to date. `also` runs in the same transaction.
bool install_collection(storage::Database& database, const games::Game& game, Collection collection,
                        std::string_view fingerprint, std::vector<games::Level> levels,
                        const std::function<void(storage::Connection&)>& also);

/// Results stay, and show again if the same levels are installed later. Throws a Refusal if none has this id.
void remove_collection(storage::Connection& sql, const games::Game& game, std::string_view id);

/// The built-in ones, then the others as they were installed.
std::vector<Collection> collections_of(storage::Connection& sql, const games::Game& game);

/// Throws a Refusal if there is none.
Collection collection_of(storage::Connection& sql, const games::Game& game, std::string_view id);

Page page_of(storage::Connection& sql, const games::Game& game, const Collection& collection, std::int64_t after,
             std::int64_t limit);

/// By the id of a built-in or installed collection.
using SolvedCounts = std::map<std::string, std::int64_t>;
SolvedCounts count_solved(storage::Connection& sql, const games::Game& game, std::string_view player);

/// Changes whenever a collection is installed, brought up to date or removed.
std::string collections_revision(storage::Connection& sql);

/// Of all installed collections, with only their ids and titles.
std::vector<games::Variant> installed_variants(storage::Connection& sql, const games::Game& game);

}  // namespace tickhall::library
