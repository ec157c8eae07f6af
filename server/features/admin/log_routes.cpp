#include <map>

#include "archive/players.hpp"
#include "features/admin/admins.hpp"
#include "features/admin/feature.hpp"
#include "features/admin/log.hpp"
#include "protocol/json.hpp"

namespace tickhall::admin {
namespace {

using namespace http;
using storage::Connection;
using storage::Row;

/// Those whom these acts name, by id. Whoever has no row has been deleted.
std::map<PlayerId, Player> players_in(Connection& sql, const storage::Rows& acts) {
  std::map<PlayerId, Player> players;
  const Player deleted{std::string(deleted_id), std::string(archive::deleted_name), PlayerKind::deleted};
  for (const Row& act : acts) {
    for (const char* column : {"actor_id", "subject_id"}) players[act.text(column)] = deleted;
  }
  std::vector<storage::Parameter> ids;
  ids.reserve(players.size());
  for (const auto& [id, player] : players) ids.emplace_back(id);
  for (const storage::Rows& found :
       sql.run_for_each("SELECT id, name, kind, look FROM players WHERE id = $1", 1, ids)) {
    for (Player& player : archive::read_players(found)) {
      if (player.kind != PlayerKind::deleted) players[player.id] = player;
    }
  }
  return players;
}

Json describe_act(const Row& row, const std::map<PlayerId, Player>& players) {
  Json act = json_of(row, {"done_at", "act"});
  const PlayerId& actor = row.text("actor_id");
  const PlayerId& subject = row.text("subject_id");
  if (!actor.empty()) act["actor"] = players.at(actor);
  if (!subject.empty()) act["player"] = players.at(subject);
  // Expiry clears it a few minutes after the deletion.
  act["detail"] = !subject.empty() && players.at(subject).kind == PlayerKind::deleted ? "" : row.text("detail");
  return act;
}

Response show_log(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  const std::int64_t limit = page_limit(request);
  const std::int64_t before = integer_query(request, "cursor", 1, largest_integer).value_or(largest_integer);
  const std::optional<std::string> player = query(request, "player");
  Json answer = {{"acts", Json::array()}, {"next", nullptr}};
  feature.database.read([&](Connection& sql) {
    storage::Rows rows =
        player ? sql.run("SELECT * FROM admin_acts WHERE subject_id = $3 AND id < $1 ORDER BY id DESC LIMIT $2",
                         {before, limit + 1, *player})
               : sql.run("SELECT * FROM admin_acts WHERE id < $1 ORDER BY id DESC LIMIT $2", {before, limit + 1});
    if (std::ssize(rows) > limit) {
      rows.pop_back();
      answer["next"] = std::to_string(rows.back().integer("id"));
    }
    const auto players = players_in(sql, rows);
    for (const Row& row : rows) answer["acts"].push_back(describe_act(row, players));
  });
  return json_response(200, answer);
}

}  // namespace

std::vector<Route> log_routes(Admin& feature) {
  return {{"GET", "/admin/log", Pool::reads, with(feature, show_log)}};
}

}  // namespace tickhall::admin
