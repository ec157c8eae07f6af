#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/connection.hpp"

namespace tickhall::catalogue {

struct Search {
  std::string_view game;
  /// "new", "popular" or "hard".
  std::string order;
  /// As it was typed. Each of its words must begin a word of the title, or it is an author's whole name.
  std::string text;
  /// Only this player's levels, unless it is empty.
  std::string author;
  /// Empty for a stranger. An author who is unlisted to them cannot be searched for.
  std::string viewer;
  /// The `next` of the page before.
  std::optional<std::int64_t> cursor;
  std::int64_t limit = 0;
};

struct Found {
  std::vector<std::int64_t> ids;
  std::optional<std::int64_t> next;
};

/// It reads a bounded number of rows, however large the catalogue is. So where every word is common and few titles have
/// them all, a page may be short, or empty, and still have a `next`. Throws a Refusal for a bad order or a long text.
Found find_levels(storage::Connection& sql, const Search& search);

/// Makes a level's title searchable, or stops that.
void index_title(storage::Connection& sql, std::int64_t level);
void unindex_title(storage::Connection& sql, std::int64_t level);

}  // namespace tickhall::catalogue
