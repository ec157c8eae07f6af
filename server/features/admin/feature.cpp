#include "features/admin/feature.hpp"

#include "features/admin/log.hpp"
#include "protocol/json.hpp"

namespace tickhall::admin {

using storage::Connection;

std::vector<http::Route> Admin::routes() {
  return all_routes_of(*this, collection_routes, first_admin_routes, log_routes, player_routes, result_routes,
                       status_routes);
}

std::vector<Sweep> Admin::sweeps() {
  return {{std::chrono::days(365),
           R"(SELECT id AS number, '' AS text, 1 AS due FROM
                (SELECT id, done_at FROM admin_acts WHERE (id, '') > ($2, $3) ORDER BY id LIMIT 500) AS oldest
              WHERE done_at < $1 ORDER BY id)",
           sending("DELETE FROM admin_acts WHERE id = $1", &SweepKey::number)}};
}

bool Admin::on_merge(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send("UPDATE admin_acts SET subject_id = $2 WHERE subject_id = $1", {guest, account});
  return false;
}

/// The log keeps that something was done, but not to whom or by whom.
bool Admin::on_deletion(Connection& sql, const PlayerId& player) {
  sql.send("UPDATE admin_acts SET subject_id = $2, detail = '' WHERE subject_id = $1", {player, deleted_id});
  sql.send("UPDATE admin_acts SET actor_id = $2 WHERE actor_id = $1", {player, deleted_id});
  return false;
}

std::string Admin::on_export(Connection& sql, const PlayerId& player, std::string_view /*cursor*/, Json& part) {
  part["admin_acts"] =
      sql.run("SELECT done_at, act, detail FROM admin_acts WHERE subject_id = $1 ORDER BY id", {player});
  return "";
}

}  // namespace tickhall::admin
