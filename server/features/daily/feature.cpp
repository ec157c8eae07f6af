#include "features/daily/feature.hpp"

#include <algorithm>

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
  const std::string day = query(request, "day").value_or(day_of(now));
  const Moment start = start_of(day);
  Json challenges = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (!game.daily) continue;
    const games::Variant variant =
        feature.database.read([&](Connection& sql) { return challenge_of(sql, game, start); });
    Json& challenge =
        challenges.emplace_back(Json{{"game", game.id}, {"setup", read_json(variant.setup)}, {"try", nullptr}});
    if (!game.daily_rotation.empty()) challenge["variant"] = variant.id;
    if (!login) continue;
    const auto own =
        feature.database.read([&](Connection& sql) { return try_of(sql, login->player.id, game.id, day); });
    if (own) challenge["try"] = {{"match", own->match}, {"over", own->over}};
  }
  const auto left = std::chrono::ceil<std::chrono::seconds>(std::max(start + std::chrono::days(1), now) - now);
  return json_response(200, {{"day", day}, {"seconds_left", left.count()}, {"challenges", challenges}});
}

/// Those whose day has closed. Their scores stand.
void end_overdue_tries(Daily& feature) {
  const storage::Rows seats = feature.database.read([](Connection& sql) {
    return sql.run(R"(SELECT match_id, seats.player_id FROM daily_tries JOIN seats USING (match_id)
                      WHERE ended = 0 AND day < $1 LIMIT 500)",
                   {day_of(current_moment())});
  });
  for (const storage::Row& seat : seats)
    feature.tell_match(matches::resignation(seat.text("match_id"), seat.text("player_id")));
}

}  // namespace

std::vector<Route> Daily::routes() {
  return {{"GET", "/daily", Pool::lookups, with(*this, show_daily)}};
}

std::vector<Chore> Daily::chores() {
  return {{"close the daily challenge", Chore::Who::the_leader, std::chrono::seconds(1),
           [this] { end_overdue_tries(*this); }}};
}

void Daily::on_result(Connection& sql, const archive::NewResult& stored) {
  if (games::purpose_of_variant(stored.result.variant) != games::Purpose::daily) return;
  sql.send("UPDATE daily_tries SET ended = 1 WHERE match_id = $1", {stored.result.match});
}

}  // namespace tickhall::daily
