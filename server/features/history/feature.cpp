#include "features/history/feature.hpp"

#include <fmt/format.h>

#include "features/leaderboards/reserves.hpp"
#include "protocol/json.hpp"

namespace tickhall::history {
namespace {

using namespace http;
using std::chrono::days;
using storage::Connection;

Response list_own_matches(History& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  Json list = Json::array();
  for (const auto& match : feature.archive.unfinished_matches_of(player)) {
    list.push_back({{"id", match.id}, {"game", match.game}, {"variant", match.variant}, {"seats", match.seats}});
    if (!match.played) list.back()["untouched"] = true;
  }
  Json answer = {{"matches", list}};
  if (feature.database.read([&](Connection& sql) { return feature.is_in_tournament(sql, player); })) {
    answer["in_tournament"] = true;
  }
  return json_response(200, answer);
}

/// What to send to end the matches that a stop cut short and that would never end by themselves: those that a newer one
/// replaced, house bots' runs, and matches of several seats that nobody came back to.
std::vector<matches::Request> abandoned_matches(Connection& sql) {
  constexpr std::chrono::hours patience(1);
  std::vector<matches::Request> requests;
  for (const storage::Row& seat : sql.run("SELECT match_id, player_id FROM seats WHERE superseded = 1 LIMIT 500")) {
    requests.push_back(matches::resignation(seat.text("match_id"), seat.text("player_id")));
  }
  for (const storage::Row& row : sql.run(R"(SELECT id FROM matches WHERE waiting = 0 AND saved_at < $1 AND id IN
                                              (SELECT match_id FROM seats WHERE seat = 1 UNION ALL
                                               SELECT match_id FROM seats WHERE player_id BETWEEN 'house-1' AND 'house-9')
                                            LIMIT 500)",
                                         {current_moment() - patience})) {
    // Any request brings it back into memory, where it ends because nobody is there.
    requests.push_back({matches::nobody, nullptr, row.text(), protocol::ListMoves{}});
  }
  return requests;
}

Sweep idle_logs(const std::vector<std::string>& kept) {
  return {days(30),
          fmt::format(R"(SELECT saved_at AS number, id AS text,
                           CASE WHEN EXISTS (SELECT 1 FROM results WHERE match_id = matches.id) AND NOT ({})
                           THEN 1 ELSE 0 END AS due
                         FROM matches WHERE log_expired = 0 AND saved_at < $1 AND (saved_at, id) > ($2, $3)
                         ORDER BY saved_at, id LIMIT 500)",
                      fmt::join(kept, " OR ")),
          [](Connection& sql, const SweepKey& key, Moment /*now*/) {
            if (leaderboards::keep_in_reserve(sql, key.text)) return false;
            sql.send("UPDATE matches SET log_expired = 1 WHERE id = $1", {key.text});
            sql.send("DELETE FROM logs WHERE match_id = $1", {key.text});
            return false;
          }};
}

}  // namespace

std::vector<Route> History::routes() {
  return {{"GET", "/me/matches", Pool::lookups, with(*this, list_own_matches)}};
}

std::vector<Chore> History::chores() {
  const auto end_them = [this] {
    for (matches::Request& request : database.read(abandoned_matches)) tell_match(std::move(request));
  };
  return {{"end abandoned matches", Chore::Who::the_leader, std::chrono::seconds(60), end_them}};
}

std::vector<Sweep> History::sweeps() {
  return {idle_logs(all_features.kept_logs())};
}

/// In a match where both sat, the guest's seat stays nameless, so that nobody has two.
bool History::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  constexpr std::int64_t most_results = 5000;
  const auto seats = sql.run(R"(UPDATE seats SET player_id = $2 WHERE player_id = $1 AND $2 NOT IN
                                  (SELECT player_id FROM seats AS all_seats WHERE all_seats.match_id = seats.match_id)
                                RETURNING 1)",
                             {guest, account});
  const auto results = sql.run(R"(UPDATE results SET player_id = $2 WHERE id IN
                                    (SELECT id FROM results AS own WHERE player_id = $1
                                     AND $2 NOT IN (SELECT player_id FROM results WHERE match_id = own.match_id)
                                     ORDER BY id DESC LIMIT $3)
                                  RETURNING 1)",
                               {guest, account, most_results});
  return !seats.empty() || !results.empty();
}

bool History::on_deletion(storage::Connection& sql, const PlayerId& player) {
  constexpr std::int64_t most_at_once = 100;
  for (const storage::Row& seat :
       sql.run("SELECT match_id FROM seats WHERE player_id = $1 LIMIT $2", {player, most_at_once})) {
    tell_match(matches::resignation(seat.text(), player));
  }
  return false;
}

}  // namespace tickhall::history
