#include "features/daily/feature.hpp"

#include "features/daily/tries.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::daily {
namespace {

using namespace http;
using storage::Connection;

Response show_daily(Daily& feature, const Request& request) {
  const std::optional<Login> login = login_if_any(request, feature.players);
  const Moment now = current_moment();
  const std::string day = day_of(now);
  Json challenges = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (!game.daily) continue;
    Json& challenge =
        challenges.emplace_back(Json{{"game", game.id}, {"setup", Json::parse(game.daily->setup)}, {"try", nullptr}});
    if (!login) continue;
    const auto own =
        feature.database.read([&](Connection& sql) { return try_of(sql, login->player.id, game.id, day); });
    if (own) challenge["try"] = {{"match", own->match}, {"over", own->over}};
  }
  const auto midnight = std::chrono::floor<std::chrono::days>(now) + std::chrono::days(1);
  return json_response(200, {{"day", day},
                             {"seconds_left", std::chrono::ceil<std::chrono::seconds>(midnight - now).count()},
                             {"challenges", challenges}});
}

/// Those whose day has closed. Their scores stand.
void end_overdue_tries(Daily& feature) {
  const storage::Rows seats = feature.database.read([](Connection& sql) {
    return sql.run(R"(SELECT match_id, seats.player_id FROM daily_tries JOIN seats USING (match_id)
                      WHERE day < $1 AND day >= (SELECT min(day) FROM daily_seeds) LIMIT 500)",
                   {day_of(current_moment())});
  });
  for (const storage::Row& seat : seats)
    feature.tell_match(matches::resignation(seat.text("match_id"), seat.text("player_id")));
}

/// Their matches keep the seeds, and the search above stays short.
void forget_closed_days(Connection& sql) {
  sql.run(R"(DELETE FROM daily_seeds WHERE day < $1 AND NOT EXISTS
               (SELECT 1 FROM daily_tries JOIN seats USING (match_id) WHERE daily_tries.day = daily_seeds.day))",
          {day_of(current_moment())});
}

}  // namespace

std::vector<Route> Daily::routes() {
  return {{"GET", "/daily", Pool::reads, with(*this, show_daily)}};
}

std::vector<Chore> Daily::chores() {
  using enum Chore::Who;
  using std::chrono::seconds;
  return {{"close the daily challenge", the_leader, seconds(1), [this] { end_overdue_tries(*this); }},
          {"forget past daily seeds", the_leader, seconds(60), [this] { database.write(forget_closed_days); }}};
}

}  // namespace tickhall::daily
