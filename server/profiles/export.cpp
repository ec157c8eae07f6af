#include "profiles/export.hpp"

#include <fmt/core.h>

#include "accounts/roster.hpp"
#include "profiles/profile.hpp"
#include "protocol/fields.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::profiles {
namespace {

using storage::Connection;
using storage::Row;

Json time_in(const Row& row, std::size_t column) {
  return row.is_null(column) ? Json() : Json(to_iso_8601(from_unix_ms(row.integer(column))));
}

Json logins_of(Connection& sql, const PlayerId& player) {
  Json logins = Json::array();
  for (const Row& row : sql.run("SELECT created_at, used_at FROM logins WHERE player_id = $1 ORDER BY 1", {player})) {
    logins.push_back({{"created_at", time_in(row, 0)}, {"used_at", time_in(row, 1)}});
  }
  return logins;
}

Json drafts_of(Connection& sql, const PlayerId& player) {
  Json drafts = Json::array();
  for (const Row& row :
       sql.run("SELECT game, variant, name, code, saved_at FROM drafts WHERE player_id = $1 ORDER BY 5", {player})) {
    drafts.push_back({{"game", row.text(0)},
                      {"variant", row.text(1)},
                      {"name", row.text(2)},
                      {"code", row.text(3)},
                      {"saved_at", time_in(row, 4)}});
  }
  return drafts;
}

Json uploads_of(Connection& sql, const PlayerId& player) {
  Json uploads = Json::array();
  for (const Row& row :
       sql.run("SELECT game, id, about, added_at FROM uploads WHERE player_id = $1 ORDER BY 4, 1, 2", {player})) {
    uploads.push_back({{"game", row.text(0)},
                       {"id", row.text(1)},
                       {"about", Json::parse(row.text(2))},
                       {"added_at", time_in(row, 3)}});
  }
  return uploads;
}

Json unfinished_of(Connection& sql, const PlayerId& player) {
  Json matches = Json::array();
  for (const Row& row : sql.run(R"(SELECT id, game, variant, seats FROM seats JOIN matches ON id = match_id
                                   WHERE player_id = $1 ORDER BY started_at, id)",
                                {player})) {
    matches.push_back(
        {{"id", row.text(0)}, {"game", row.text(1)}, {"variant", row.text(2)}, {"seats", row.integer(3)}});
  }
  return matches;
}

Json results_after(Connection& sql, const PlayerId& player, std::int64_t after) {
  constexpr std::int64_t most_results = 2000;
  constexpr std::size_t most_solution_bytes = std::size_t{4} * 1024 * 1024;
  const storage::Rows rows = sql.run(R"(SELECT results.id, match_id, game, variant,
                        (SELECT count(*) FROM results AS others WHERE others.match_id = results.match_id),
                        rank, measures, ranked - struck, finished_at, rating_before, rating_after
                 FROM results JOIN matches ON matches.id = match_id
                 WHERE player_id = $1 AND results.id > $2 ORDER BY results.id LIMIT $3)",
                                     {player, after, most_results + 1});
  Json results = Json::array();
  std::size_t solution_bytes = 0;
  for (const Row& row : rows) {
    if (std::ssize(results) == most_results || solution_bytes >= most_solution_bytes) {
      return {{"results", std::move(results)}, {"next", std::to_string(after)}};
    }
    after = row.integer(0);
    Json& result = results.emplace_back(Json{{"match", row.text(1)},
                                             {"game", row.text(2)},
                                             {"variant", row.text(3)},
                                             {"seats", row.integer(4)},
                                             {"rank", row.integer(5)},
                                             {"measures", parse_measures(row.text(6))},
                                             {"ranked", row.integer(7) != 0},
                                             {"finished_at", time_in(row, 8)}});
    if (!row.is_null(9)) result["rating"] = {{"before", row.integer(9)}, {"after", row.integer(10)}};
    for (const Row& solution : sql.run("SELECT code FROM solutions WHERE result_id = $1", {after})) {
      result["solution"] = solution.text(0);
      solution_bytes += solution.text(0).size();
    }
  }
  return {{"results", std::move(results)}, {"next", nullptr}};
}

/// A level's place among all that the player has uploaded.
struct LevelPlace {
  std::string game;
  std::string upload;
  std::int64_t position = 0;
};

/// Adds the levels of the player's uploads to a part, and sets its `next` if more follow.
void add_levels_after(Connection& sql, const PlayerId& player, LevelPlace after, Json& part) {
  constexpr std::int64_t rows_at_once = 100;
  constexpr std::size_t most_bytes = std::size_t{2} * 1024 * 1024;
  for (std::size_t bytes = 0; bytes < most_bytes;) {
    const storage::Rows rows = sql.run(R"(SELECT game, upload_id, own.position, variant, title, setup
                 FROM upload_levels AS own JOIN levels USING (game, variant)
                 WHERE player_id = $1 AND (own.game, upload_id, own.position) > ($2, $3, $4)
                 ORDER BY own.game, upload_id, own.position LIMIT $5)",
                                       {player, after.game, after.upload, after.position, rows_at_once});
    for (const Row& row : rows) {
      after = {row.text(0), row.text(1), row.integer(2)};
      bytes += row.text(5).size();
      part["levels"].push_back({{"game", after.game},
                                {"collection", after.upload},
                                {"position", after.position},
                                {"variant", row.text(3)},
                                {"title", row.text(4)},
                                {"setup", Json::parse(row.text(5))}});
    }
    if (std::ssize(rows) < rows_at_once) return;
  }
  part["next"] = fmt::format("{}.{}.{}", after.game, after.upload, after.position);
}

/// The results come first, and there a cursor is a result's id. Among the levels it is a LevelPlace.
Json part_after(Connection& sql, const PlayerId& player, std::string_view cursor) {
  const auto pieces = split(cursor, '.');
  const auto number = parse_integer(pieces.empty() ? "0" : pieces.back(), 0, largest_integer);
  if (!number || pieces.size() == 2 || pieces.size() > 3) {
    throw Refusal(errors::bad_request, R"("cursor" must be the "next" of the part before.)");
  }
  if (pieces.size() == 3) {
    Json part = {{"results", Json::array()}, {"next", nullptr}};
    add_levels_after(sql, player, {std::string(pieces[0]), std::string(pieces[1]), *number}, part);
    return part;
  }
  Json part = results_after(sql, player, *number);
  if (part["next"].is_null()) add_levels_after(sql, player, {}, part);
  return part;
}

}  // namespace

Json export_of(Connection& sql, const PlayerId& player, std::string_view cursor) {
  Json part = part_after(sql, player, cursor);
  if (!cursor.empty() && cursor != "0") return part;
  part["profile"] = profile_of(sql, player, current_moment());
  part["bots"] = accounts::bots_of(sql, player);
  part["logins"] = logins_of(sql, player);
  part["drafts"] = drafts_of(sql, player);
  part["collections"] = uploads_of(sql, player);
  part["unfinished"] = unfinished_of(sql, player);
  return part;
}

}  // namespace tickhall::profiles
