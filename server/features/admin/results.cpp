#include "features/admin/results.hpp"

#include <memory>

#include "archive/players.hpp"
#include "features/admin/acts.hpp"
#include "features/admin/admins.hpp"
#include "features/admin/feature.hpp"
#include "features/admin/input_timing.hpp"
#include "http/turns.hpp"
#include "matches/log/log_reader.hpp"
#include "matches/play/match.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/replays.hpp"

namespace tickhall::admin {
namespace {

using namespace http;
using storage::Connection;

Response show_result(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  const MatchId& match = request.parameters.at(0);
  return json_response(200, feature.database.read([&](Connection& sql) { return describe_result(sql, match); }));
}

Response strike_result(Admin& feature, const Request& request) {
  const Actor actor = admin_of(request, feature.players).player.id;
  const MatchId& match = request.parameters.at(0);
  const Json struck = feature.database.write([&](Connection& sql) {
    strike(sql, actor, match);
    return describe_result(sql, match);
  });
  feature.logins.notices.deliver_now();
  return json_response(200, struck);
}

Response show_timing(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  const MatchId& id = request.parameters.at(0);
  const std::int64_t seat = integer_query(request, "seat", 0, largest_integer).value_or(0);
  const std::optional<matches::StoredMatch> match = feature.archive.find(id);
  if (!match) throw unknown_match(id);
  if (!match->result) throw Refusal(errors::match_not_over, messages::replay_not_ready());
  matches::check_seat_exists(match->header, seat);
  const auto log = std::make_shared<matches::LogReader>(stored_log(feature.archive, id));
  return in_turns([log, seat, timing = InputTiming()](Clock::time_point deadline) mutable -> std::optional<Response> {
    while (const matches::LogEntry* entry = log->peek()) {
      if (entry->n && entry->seat == seat) timing.add(entry->tick);
      log->pop();
      if (Clock::now() > deadline) return std::nullopt;
    }
    return json_response(200, timing.describe());
  });
}

}  // namespace

Json describe_result(Connection& sql, const MatchId& match) {
  const storage::Rows played = sql.run("SELECT game, variant FROM matches WHERE id = $1", {match});
  if (played.empty()) throw unknown_match(match);
  const storage::Rows seats =
      sql.run(R"(SELECT players.id, name, kind, look, seat, measures, rank, unranked, finished_at
                                         FROM results JOIN players ON players.id = player_id
                                         WHERE match_id = $1 ORDER BY rank, seat)",
              {match});
  if (seats.empty()) throw Refusal(errors::match_not_over, messages::replay_not_ready());
  Json result = {{"match", match},
                 {"game", played[0].text("game")},
                 {"variant", played[0].text("variant")},
                 {"finished_at", to_iso_8601(seats[0].moment("finished_at"))}};
  for (const storage::Row& row : seats) {
    Json seat = {{"seat", row.integer("seat")},
                 {"player", archive::read_player(row)},
                 {"measures", parse_measures(row.text("measures"))},
                 {"rank", row.integer("rank")}};
    if (!row.text("unranked").empty()) seat["unranked"] = row.text("unranked");
    result["seats"].push_back(std::move(seat));
  }
  return result;
}

std::vector<Route> result_routes(Admin& feature) {
  return {
      {"GET", "/admin/results/{id}", Pool::reads, with(feature, show_result)},
      {"GET", "/admin/results/{id}/timing", Pool::replays, with(feature, show_timing)},
      {"POST", "/admin/results/{id}/strike", Pool::writes, with(feature, strike_result)},
  };
}

}  // namespace tickhall::admin
