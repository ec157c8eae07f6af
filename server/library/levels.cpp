#include "library/levels.hpp"

#include "games/registry.hpp"
#include "support/time.hpp"

namespace tickhall::library {

std::vector<games::Variant> add_own_levels(storage::Connection& sql, const games::Game& game,
                                           const std::vector<games::Level>& levels) {
  const std::int64_t now = to_unix_ms(current_moment());  // Levels that share it expire together.
  std::vector<games::Variant> variants;
  for (const games::Level& level : levels) {
    const games::Variant& variant = variants.emplace_back(
        games::Variant{games::own_variant_id(level.setup), level.setup, level.title, level.records});
    sql.run(R"(INSERT INTO levels (game, variant, setup, title, records, added_at) VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT (game, variant) DO UPDATE SET added_at = $6)",
            {game.id, variant.id, variant.setup, variant.title, variant.records, now});
  }
  return variants;
}

games::Variant variant_of(storage::Connection& sql, const games::Game& game, std::string_view id) {
  if (needs_no_library(game, id)) return games::variant_of(game, id);
  const auto rows = sql.run("SELECT setup, title, records FROM levels WHERE game = $1 AND variant = $2", {game.id, id});
  if (rows.empty()) return games::variant_of(game, id);
  return {std::string(id), rows[0].text(0), rows[0].text(1), rows[0].text(2)};
}

std::string game_with_level(storage::Connection& sql, std::string_view id) {
  for (const games::Game& game : games::all_games()) {
    if (!has_levels(game)) continue;
    const bool added = !sql.run("SELECT 1 FROM levels WHERE game = $1 AND variant = $2", {game.id, id}).empty();
    if (added || games::find_variant(game, id) != nullptr) return std::string(game.id);
  }
  throw Refusal(errors::unknown_variant, "There is no level " + quote(id) + ".");
}

}  // namespace tickhall::library
