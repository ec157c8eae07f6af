#include "features/ratings/feature.hpp"

#include <fmt/core.h>

#include "features/ratings/changes.hpp"
#include "features/ratings/rating.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::ratings {
namespace {

http::Response list_repeated(Ratings& feature, const http::Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const games::Game& game = games::game_of(request.parameters.at(0));
  const std::vector<PlayerId> opponents = feature.database.read(
      [&](storage::Connection& sql) { return repeated_opponents(sql, {&player, 1}, game.id, current_moment()).at(0); });
  return http::json_response(200, {{"opponents", opponents}});
}

}  // namespace

std::vector<http::Route> Ratings::routes() {
  return {{"GET", "/ratings/{game}/repeated", http::Pool::reads, with(*this, list_repeated)}};
}

void Ratings::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  if (!stored.result.unranked && stored.result.seats.size() > 1) rate_match(sql, stored);
}

/// While they still have a seat in a shared match, its other players are yet to be rated against them.
bool Ratings::on_deletion(storage::Connection& sql, const PlayerId& player) {
  if (sql.any("SELECT 1 FROM seats WHERE player_id = $1 AND began_as <> '' LIMIT 1", {player})) return false;
  sql.send("DELETE FROM ratings WHERE player_id = $1", {player});
  return sql.any(R"(DELETE FROM rating_changes WHERE result_id IN
                       (SELECT result_id FROM rating_changes WHERE player_id = $1 LIMIT 1000)
                     RETURNING 1)",
                 {player});
}

/// Its cursor is the last change's result and opponent.
std::string Ratings::on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  constexpr std::int64_t most_changes = 5000;
  const std::vector<std::string_view> last = split(cursor.empty() ? "0.0" : cursor, '.');
  const auto after = last.size() == 2 ? parse_integer(last[0], 0, largest_integer) : std::nullopt;
  if (!after) throw bad_export_cursor();
  const storage::Rows rows = sql.run(R"(SELECT results.id, match_id, opponent_id, gain, undone
                                        FROM results JOIN rating_changes ON result_id = results.id
                                        WHERE results.player_id = $1 AND results.id >= $2
                                          AND (results.id > $2 OR opponent_id > $3)
                                        ORDER BY results.id, opponent_id LIMIT $4)",
                                     {player, *after, last[1], most_changes});
  for (const storage::Row& row : rows) {
    part["rating_changes"].push_back({{"match", row.text("match_id")},
                                      {"opponent", row.text("opponent_id")},
                                      {"points", points_of(row.integer("gain"))},
                                      {"given_back", row.flag("undone")}});
  }
  if (std::ssize(rows) < most_changes) return "";
  return fmt::format("{}.{}", rows.back().integer("id"), rows.back().text("opponent_id"));
}

}  // namespace tickhall::ratings
