#include "features/reports/queue.hpp"

#include <algorithm>

#include "archive/players.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/reports.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::reports {
namespace {

using storage::Connection;
using storage::Row;

constexpr std::string_view dismiss = "dismiss";

std::int64_t count_open(Connection& sql) {
  return sql.integer("SELECT count(*) FROM reports WHERE decided_at IS NULL");
}

void check_may_report(Connection& sql, const PlayerId& reporter, const std::string& report) {
  constexpr std::int64_t most = 20;
  const std::int64_t others =
      sql.integer("SELECT count(*) FROM reporters WHERE player_id = $1 AND report_id <> $2", {reporter, report});
  if (others >= most) throw Refusal(errors::too_many_reports, messages::too_many_reports({.most = most}));
}

void check_room(Connection& sql) {
  constexpr std::int64_t most = 1000;
  if (count_open(sql) >= most) throw Refusal(errors::too_many_reports, messages::reports_full({.most = most}));
}

bool is_settled(Connection& sql, const Row& report) {
  try {
    return kind_named(report.text("kind")).wording(sql, report.text("subject")) != report.text("wording");
  } catch (const Refusal&) {
    return true;
  }
}

void close_report(Connection& sql, std::string_view report, std::string_view decision) {
  sql.send("UPDATE reports SET decided_at = $2, decision = $3 WHERE id = $1 AND decided_at IS NULL",
           {report, current_moment(), decision});
  sql.send("DELETE FROM reporters WHERE report_id = $1", {report});
}

Json describe_report(Connection& sql, const Row& row) {
  const storage::Rows first = sql.run(R"(SELECT id, name, kind, look FROM reporters JOIN players ON id = player_id
                                         WHERE report_id = $1 ORDER BY reporters.created_at, id LIMIT 3)",
                                      {row.text("id")});
  Json report = json_of(row, {"id", "kind", "created_at", "count"});
  report["reporters"] = archive::read_players(first);
  kind_named(row.text("kind")).describe(sql, row.text("subject"), report);
  return report;
}

}  // namespace

void add_report(Connection& sql, const PlayerId& reporter, const Kind& kind, const std::string& subject) {
  const std::string wording = kind.wording(sql, subject);
  const storage::Rows known =
      sql.run("SELECT id, decision FROM reports WHERE subject = $1 AND kind = $2 AND wording = $3",
              {subject, kind.name, wording});
  const bool is_open = !known.empty() && known[0].is_null("decision");
  const std::string id = is_open ? known[0].text("id") : random_id();
  check_may_report(sql, reporter, id);
  const Moment now = current_moment();
  if (!is_open) {
    if (!known.empty() && known[0].text("decision") == dismiss) return;
    check_room(sql);
    if (!known.empty()) sql.send("DELETE FROM reports WHERE id = $1", {known[0].text("id")});
    sql.send("INSERT INTO reports (id, kind, subject, wording, created_at) VALUES ($1, $2, $3, $4, $5)",
             {id, kind.name, subject, wording, now});
  }
  sql.send("INSERT INTO reporters (report_id, player_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
           {id, reporter, now});
}

Json open_reports(storage::Database& database, std::int64_t limit) {
  for (;;) {
    Json answer = {{"reports", Json::array()}};
    std::vector<std::string> settled;
    database.read([&](Connection& sql) {
      answer["open"] = count_open(sql);
      for (const Row& row : sql.run(R"(SELECT id, kind, subject, wording, created_at,
                                         (SELECT count(*) FROM reporters WHERE report_id = id) AS count
                                       FROM reports WHERE decided_at IS NULL ORDER BY created_at, id LIMIT $1)",
                                    {limit})) {
        if (is_settled(sql, row)) {
          settled.push_back(row.text("id"));
        } else {
          answer["reports"].push_back(describe_report(sql, row));
        }
      }
    });
    if (settled.empty()) return answer;
    database.write([&](Connection& sql) {
      for (const std::string& report : settled) close_report(sql, report, "settled");
    });
  }
}

void decide(Connection& sql, const admin::Actor& actor, std::string_view report, std::string_view decision) {
  const storage::Rows rows = sql.run("SELECT kind, subject, wording, decision FROM reports WHERE id = $1", {report});
  if (rows.empty()) throw Refusal(errors::not_found, messages::unknown_report({.id = report}));
  const Row& row = rows[0];
  if (!row.is_null("decision") || is_settled(sql, row)) {
    throw Refusal(errors::already_decided, messages::report_decided());
  }
  const Kind& kind = kind_named(row.text("kind"));
  const std::string& subject = row.text("subject");
  const auto chosen = std::ranges::find(kind.decisions, decision, &Decision::name);
  if (chosen != kind.decisions.end()) {
    chosen->act(sql, actor, subject);
  } else if (decision != dismiss) {
    throw Refusal(errors::bad_request, messages::bad_decision({.decision = decision}));
  } else if (kind.subject_is_player) {
    admin::log_act(sql, actor, "dismiss_report", subject, row.text("wording"));
  } else {
    admin::log_act(sql, actor, "dismiss_report", "", subject);
  }
  close_report(sql, report, decision);
}

}  // namespace tickhall::reports
