#include "features/catalogue/feature.hpp"

#include "features/catalogue/tries.hpp"
#include "games/game.hpp"
#include "protocol/json.hpp"

namespace tickhall::catalogue {

/// A trigger notes the first move of a match, unless the match is over by the time that it is stored.
void Catalogue::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  if (result.seats.size() > 1 || !games::is_own_variant_id(result.variant)) return;
  // A restored solution is no try. If it is ranked, its best makes its player a solver.
  if (sql.any("SELECT 1 FROM matches WHERE id = $1 AND purpose = 'restored'", {result.match})) return;
  note_try(sql, result.seats[0].player.id, result.game, result.variant);
}

/// A guest can neither publish nor like, and what they solved follows their bests.
bool Catalogue::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  pass_on_tries(sql, guest, account);
  return false;
}

bool Catalogue::on_deletion(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM catalogue_tries WHERE player_id = $1", {player});
  sql.send("UPDATE catalogue SET author_id = NULL WHERE author_id = $1", {player});
  return false;
}

std::string Catalogue::on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                                 Json& part) {
  constexpr std::int64_t most_likes = 2000;
  const std::int64_t after = number_in_export_cursor(cursor);
  if (cursor.empty()) {
    part["published"] = sql.run(
        "SELECT game, variant, title, note, state, published_at FROM catalogue WHERE author_id = $1 ORDER BY id",
        {player});
  }
  const storage::Rows rows = sql.run(R"(SELECT id, game, variant FROM catalogue_tries JOIN catalogue ON id = level_id
                                        WHERE player_id = $1 AND level_id > $2 AND liked = 1 ORDER BY level_id LIMIT $3)",
                                     {player, after, most_likes});
  Json& likes = part["likes"] = Json::array();
  for (const storage::Row& row : rows) likes.push_back(json_of(row, {"game", "variant"}));
  return std::ssize(rows) < most_likes ? "" : std::to_string(rows.back().integer("id"));
}

}  // namespace tickhall::catalogue
