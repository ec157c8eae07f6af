#include "features/accounts/admins.hpp"
#include "features/accounts/credentials.hpp"
#include "features/admin/log.hpp"
#include "features/tournaments/feature.hpp"
#include "features/tournaments/making.hpp"

namespace tickhall::tournaments {
namespace {

using namespace http;
using storage::Connection;

Response make(Tournaments& feature, const Request& request) {
  const PlayerId host = account_login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const TournamentId id =
      feature.database.write([&](Connection& sql) { return make_tournament(sql, host, body, current_moment()); });
  return feature.answer_with(201, id, host);
}

Response manage(Tournaments& feature, const Request& request,
                const std::function<void(Connection&, const Tournament&)>& act) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const Tournament before = feature.database.write([&](Connection& sql) {
    Tournament tournament = read_tournament(sql, request.parameters.at(0));
    check_access(sql, tournament, player, Access::manages);
    act(sql, tournament);
    return tournament;
  });
  feature.announce(before);
  return feature.answer_with(200, before.id, player);
}

Response change(Tournaments& feature, const Request& request) {
  return manage(feature, request, [&](Connection& sql, const Tournament& tournament) {
    change_tournament(sql, tournament, Fields::parse(request.body), current_moment());
  });
}

Response end_now(Tournaments& feature, const Request& request) {
  return manage(feature, request,
                [](Connection& sql, const Tournament& tournament) { end_early(sql, tournament, current_moment()); });
}

Response cancel(Tournaments& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  feature.announce(feature.database.write([&](Connection& sql) {
    Tournament tournament = read_tournament(sql, request.parameters.at(0));
    if (!accounts::is_admin(sql, player)) {
      check_access(sql, tournament, player, Access::manages);
      check_not_over(tournament, current_moment());
    } else {
      admin::log_act(sql, player, "remove_tournament", tournament.host, tournament.name);
    }
    sql.send(R"(UPDATE tournaments SET next_id = NULLIF($3, '') WHERE code = $2 AND next_id = $1)",
             {tournament.id, tournament.code, tournament.next});
    sql.send("DELETE FROM tournaments WHERE id = $1", {tournament.id});
    return tournament;
  }));
  return {.status = 204};
}

}  // namespace

std::vector<Route> host_routes(Tournaments& feature) {
  return {
      {"POST", "/tournaments", Pool::writes, with(feature, make), &feature.new_tournaments},
      {"PUT", "/tournaments/{id}", Pool::writes, with(feature, change)},
      {"DELETE", "/tournaments/{id}", Pool::writes, with(feature, cancel)},
      {"POST", "/tournaments/{id}/end", Pool::writes, with(feature, end_now)},
  };
}

}  // namespace tickhall::tournaments
