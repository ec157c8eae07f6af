#include "features/library/levels.hpp"

#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::library {

games::Variant variant_of(storage::Connection& sql, const games::Game& game, std::string_view id) {
  if (needs_no_library(game, id)) return games::variant_of(game, id);
  const auto rows = sql.run(R"(SELECT setup, records, secret, coalesce(
                                 (SELECT title FROM catalogue WHERE game = $1 AND variant = $2 AND listed = 1), title) AS title
                               FROM levels WHERE game = $1 AND variant = $2)",
                            {game.id, id});
  if (rows.empty()) return games::variant_of(game, id);
  games::Variant variant{std::string(id), rows[0].text("setup"), rows[0].text("title"), rows[0].text("records")};
  if (!rows[0].is_null("secret")) variant.secret = rows[0].text("secret");
  return variant;
}

games::Variant variant_of(storage::Database& database, const games::Game& game, std::string_view id) {
  return database.read([&](storage::Connection& sql) { return variant_of(sql, game, id); });
}

bool is_published(storage::Connection& sql, std::string_view game, std::string_view id) {
  return games::is_own_variant_id(id) &&
         sql.any("SELECT 1 FROM catalogue WHERE game = $1 AND variant = $2 AND listed = 1", {game, id});
}

std::string game_with_level(storage::Connection& sql, std::string_view id) {
  for (const games::Game& game : games::all_games()) {
    if (!has_levels(game)) continue;
    const bool added = sql.any("SELECT 1 FROM levels WHERE game = $1 AND variant = $2", {game.id, id});
    if (added || games::find_variant(game, id) != nullptr) return std::string(game.id);
  }
  throw Refusal(errors::unknown_variant, messages::unknown_level({.id = id}));
}

Json name_of(const games::Variant& variant) {
  Json named = {{"id", variant.id}};
  if (!variant.title.empty()) named["title"] = variant.title;
  return named;
}

}  // namespace tickhall::library
