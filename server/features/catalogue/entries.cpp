#include "features/catalogue/entries.hpp"

#include <vector>

#include "archive/players.hpp"
#include "features/groups/roles.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/catalogue.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::catalogue {
namespace {

Refusal not_published(std::string_view variant) {
  return {errors::not_found, messages::level_not_published({.id = variant})};
}

Json author_in(storage::Connection& sql, const storage::Row& row, std::string_view viewer) {
  if (row.is_null("id") || row.text("kind") == "deleted") return nullptr;
  const bool hidden = row.flag("unlisted") && (viewer.empty() || !groups::may_see_player(sql, viewer, row.text("id")));
  return hidden ? Json() : Json(archive::read_player(row));
}

}  // namespace

Entry entry_of(storage::Connection& sql, std::string_view game, std::string_view variant) {
  const storage::Rows rows = sql.run(R"(SELECT id, title, note, coalesce(author_id, '') AS author, state, listed
                                        FROM catalogue WHERE game = $1 AND variant = $2)",
                                     {game, variant});
  if (rows.empty()) throw not_published(variant);
  const storage::Row& row = rows[0];
  return {.id = row.integer("id"),
          .game = std::string(game),
          .variant = std::string(variant),
          .title = row.text("title"),
          .note = row.text("note"),
          .author = row.text("author"),
          .state = row.text("state"),
          .listed = row.flag("listed")};
}

Entry listed_entry(storage::Connection& sql, std::string_view game, std::string_view variant) {
  Entry entry = entry_of(sql, game, variant);
  if (!entry.listed) throw not_published(variant);
  return entry;
}

Json describe_levels(storage::Connection& sql, std::span<const std::int64_t> ids, std::string_view viewer) {
  std::vector<storage::Parameter> keys;
  for (const std::int64_t id : ids) keys.insert(keys.end(), {id, viewer});
  Json levels = Json::array();
  for (const storage::Rows& rows : sql.run_for_each(
           R"(SELECT game, variant, catalogue.title, note, published_at, tries, solvers, likes,
                     players.id, name, kind, look, unlisted, CASE WHEN large = 0 THEN setup END AS setup,
                     (SELECT liked FROM catalogue_tries WHERE player_id = $2 AND level_id = $1) AS liked,
                     (SELECT 1 FROM solutions WHERE player_id = $2 AND solutions.game = levels.game
                      AND solutions.records = coalesce(nullif(levels.records, ''), levels.variant) LIMIT 1) AS solved
              FROM catalogue JOIN levels USING (game, variant) LEFT JOIN players ON players.id = author_id
              WHERE catalogue.id = $1)",
           2, keys)) {
    const storage::Row& row = rows.at(0);
    Json& level = levels.emplace_back(
        json_of(row, {"game", "variant", "title", "note", "tries", "solvers", "likes", "published_at"}));
    for (const char* column : {"solved", "liked"}) level[column] = !row.is_null(column) && row.flag(column);
    level["author"] = author_in(sql, row, viewer);
    if (!row.is_null("setup")) level["setup"] = read_json(row.text("setup"));
  }
  return levels;
}

}  // namespace tickhall::catalogue
