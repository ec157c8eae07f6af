#include "features/reports/feature.hpp"

#include "features/accounts/credentials.hpp"
#include "features/admin/admins.hpp"
#include "features/reports/queue.hpp"
#include "protocol/json.hpp"

namespace tickhall::reports {
namespace {

using namespace http;
using storage::Connection;

Response make_report(Reports& feature, const Request& request) {
  const PlayerId reporter = login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const Kind& kind = kind_named(body.text("kind"));
  feature.database.write([&](Connection& sql) { add_report(sql, reporter, kind, body.text("subject")); });
  return {.status = 204};
}

Response list_reports(Reports& feature, const Request& request) {
  admin::admin_of(request, feature.players);
  return json_response(200, open_reports(feature.database, page_limit(request)));
}

Response decide_report(Reports& feature, const Request& request) {
  const admin::Actor actor = admin::admin_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  feature.database.write([&](Connection& sql) { decide(sql, actor, request.parameters.at(0), body.text("decision")); });
  feature.notices.deliver_now();
  return {.status = 204};
}

}  // namespace

std::vector<Route> Reports::routes() {
  return {
      {"POST", "/reports", Pool::writes, with(*this, make_report), &new_reports},
      {"GET", "/admin/reports", Pool::reads, with(*this, list_reports)},
      {"POST", "/admin/reports/{id}/decision", Pool::writes, with(*this, decide_report)},
  };
}

std::vector<Sweep> Reports::sweeps() {
  return {old_rows("reports", "decided_at", "id", std::chrono::days(90))};
}

bool Reports::on_merge(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(UPDATE reporters SET player_id = $2
              WHERE player_id = $1 AND report_id NOT IN (SELECT report_id FROM reporters WHERE player_id = $2))",
           {guest, account});
  sql.send("DELETE FROM reporters WHERE player_id = $1", {guest});
  return false;
}

/// What they reported stays in the queue, without them.
bool Reports::on_deletion(Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM reporters WHERE player_id = $1", {player});
  sql.send("DELETE FROM reports WHERE subject = $1", {player});
  return false;
}

std::string Reports::on_export(Connection& sql, const PlayerId& player, std::string_view /*cursor*/, Json& part) {
  part["reports"] = sql.run(R"(SELECT kind, subject, reporters.created_at FROM reporters JOIN reports ON id = report_id
                               WHERE player_id = $1 ORDER BY 3)",
                            {player});
  return "";
}

}  // namespace tickhall::reports
