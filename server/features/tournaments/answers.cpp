#include "features/tournaments/answers.hpp"

#include <algorithm>

#include "archive/players.hpp"
#include "features/base/feature.hpp"
#include "features/groups/roles.hpp"
#include "features/tournaments/best.hpp"
#include "features/tournaments/cells.hpp"
#include "features/tournaments/entrants.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

Json describe_rank(const Table& table, const Standing& entrant) {
  const std::optional<std::int64_t> rank = rank_in(table, entrant);
  return rank ? Json(*rank) : Json();
}

Json describe_rules(const Tournament& tournament, Moment now) {
  Json json = {{"id", tournament.id},
               {"name", tournament.name},
               {"format", name_of(tournament.format)},
               {"game", tournament.game->id},
               {"titles", Json::object()},
               {"by", tournament.by},
               {"starts_at", exact_time(tournament.time.start)},
               {"ends_at", exact_time(tournament.time.end)},
               {"phase", name_of(phase_of(tournament, now))},
               {"final", tournament.closed},
               {"listed", tournament.listed},
               {"assignment", tournament.assignment},
               {"bots", tournament.bots},
               {"weekly", tournament.weekly},
               {"time_zone", tournament.time_zone}};
  for (const games::Variant& variant : tournament.variants) {
    json["variants"].push_back(variant.id);
    if (!variant.title.empty()) json["titles"][variant.id] = variant.title;
  }
  if (tournament.tries) json["tries"] = *tournament.tries;
  if (tournament.seats) json["seats"] = *tournament.seats;
  if (!tournament.next.empty()) json["next"] = tournament.next;
  return json;
}

Json player_if_any(const storage::Rows& rows) {
  return rows.empty() ? Json() : Json(archive::read_player(rows[0]));
}

/// A list reads no tables, so it has the stored podium.
Json winner_of(Connection& sql, const Tournament& tournament, const Table* table) {
  if (table != nullptr) {
    return table->entrants.empty() || !table->entrants[0].key ? Json() : Json(table->entrants[0].player);
  }
  return player_if_any(sql.run(R"(SELECT id, name, kind, look FROM entrants JOIN players ON id = player_id
                                  WHERE tournament_id = $1 AND place = 1 LIMIT 1)",
                               {tournament.id}));
}

Json own_turn(Connection& sql, const Tournament& tournament, const PlayerId& player) {
  const storage::Row row = sql.row(R"(
      SELECT paused, (SELECT match_id FROM rounds_in_play WHERE player_id = $2 AND tournament_id = $1
                      ORDER BY warm_up, seated_at DESC LIMIT 1) AS match_id
      FROM entrants WHERE tournament_id = $1 AND player_id = $2)",
                                   {tournament.id, player});
  Json json = {{"paused", row.flag("paused")}};
  if (!row.is_null("match_id")) json["match"] = row.text("match_id");
  return json;
}

Json own_entry(Connection& sql, const Tournament& tournament, const Table& table, const PlayerId& player,
               Access access) {
  const Standing own = read_standing(sql, tournament, table, player).value_or(Standing{.player = {.id = player}});
  Json json = {{"cells", cells_of(sql, tournament, {&own, 1}).at(0)}};
  if (tournament.format == Format::rounds) json.update(own_turn(sql, tournament, player));
  if (!shows_standings(tournament, access)) return json;
  json.update({{"rank", describe_rank(table, own)}, {"points", own.points}});
  if (own.key) json["key"] = *own.key;
  return json;
}

}  // namespace

Json describe_tournament(Connection& sql, const Tournament& tournament, const Caller& caller, const Table* table) {
  const Access access = access_to(sql, tournament, caller.player);
  const std::string state = state_in(sql, tournament.id, caller.player);
  Json json = describe_rules(tournament, caller.now);
  json["entrants"] = table != nullptr ? std::ssize(table->entrants) : count_entered(sql, tournament.id);
  json["host"] = player_if_any(
      sql.run("SELECT id, name, kind, look FROM players WHERE id = $1 AND kind <> 'deleted' AND banned = 0",
              {groups::may_see_player(sql, caller.player, tournament.host) ? tournament.host : ""}));
  if (!tournament.group.empty()) {
    json["group"] = {{"id", tournament.group},
                     {"name", sql.row("SELECT name FROM groups WHERE id = $1", {tournament.group}).text()}};
  }
  if (access == Access::manages) json["manages"] = true;
  if (access == Access::manages || tournament.listed || !tournament.group.empty() || state == "entered") {
    json["code"] = tournament.code;
  }
  if (tournament.closed && shows_standings(tournament, access)) {
    if (Json winner = winner_of(sql, tournament, table); !winner.is_null()) json["winner"] = std::move(winner);
  }
  if (table != nullptr && !state.empty()) {
    json["me"] = own_entry(sql, tournament, *table, caller.player, access);
    json["me"]["state"] = state;
  }
  return json;
}

Json describe_place(const Table& table, const Standing& entrant) {
  return {{"rank", describe_rank(table, entrant)}, {"player", entrant.player}, {"points", entrant.points}};
}

Json describe_entries(const Tournament& tournament, const Table& table, std::span<const Standing> entrants) {
  Json entries = Json::array();
  for (const Standing& entrant : entrants) {
    Json& entry = entries.emplace_back(describe_place(table, entrant));
    if (tournament.format == Format::rounds) {
      entry["played"] = entrant.played;
    } else if (tournament.variants.size() > 1) {
      entry["solved"] = entrant.bests.size();
    } else if (!entrant.bests.empty()) {
      entry.update({{"measures", measures_of(tournament, entrant.bests[0].key)}, {"match", entrant.bests[0].match}});
    }
  }
  return entries;
}

std::span<const Standing> page_of(const http::Request& request, std::span<const Standing> all, Json& answer) {
  const std::int64_t first =
      std::min(integer_query(request, "cursor", 0, largest_integer).value_or(0), std::ssize(all));
  const std::int64_t end = std::min(first + page_limit(request), std::ssize(all));
  answer["next"] = end < std::ssize(all) ? Json(std::to_string(end)) : Json();
  return {all.begin() + first, all.begin() + end};
}

}  // namespace tickhall::tournaments
