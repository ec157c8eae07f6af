#include "features/accounts/credentials.hpp"
#include "features/tournaments/entrants.hpp"
#include "features/tournaments/feature.hpp"
#include "features/tournaments/seating.hpp"
#include "text/typed_digits.hpp"

namespace tickhall::tournaments {
namespace {

using namespace http;
using storage::Connection;

Response find_by_code(Tournaments& feature, const Request& request) {
  const Caller caller = feature.caller_of(request);
  const std::string& typed = request.parameters.at(0);
  // Counted as wrong until it is found, so that codes cannot be tried one after another.
  Attempt attempt(request);
  attempt.count(feature.wrong_codes);
  const TournamentId id = feature.database.read([&](Connection& sql) {
    const storage::Rows rows =
        sql.run("SELECT id FROM tournaments WHERE code = $1 ORDER BY starts_at DESC LIMIT 1", {text::digits_of(typed)});
    if (rows.empty()) throw Refusal(errors::unknown_tournament, messages::unknown_tournament_code({.code = typed}));
    attempt.forgive();
    if (access_to(sql, read_tournament(sql, rows[0].text()), caller.player) == Access::none) {
      throw Refusal(errors::members_only, messages::tournament_for_members());
    }
    return rows[0].text();
  });
  return feature.answer_with(200, id, caller.player);
}

void check_code(Tournaments& feature, const Request& request, const Tournament& tournament, bool needs_one) {
  const Fields body = Fields::parse_if_any(request.body);
  if (!body.has("code")) {
    if (needs_one) throw Refusal(errors::wrong_code, messages::tournament_needs_code());
    return;
  }
  Attempt attempt(request);
  attempt.count(feature.wrong_codes);
  if (text::digits_of(body.text("code")) != tournament.code) {
    throw Refusal(errors::wrong_code, messages::wrong_tournament_code({.code = body.text("code")}));
  }
  attempt.forgive();
}

/// Those of last week had the same code.
bool has_had_code(Connection& sql, const Tournament& tournament, const PlayerId& player) {
  return sql.any(R"(SELECT 1 FROM tournaments JOIN entrants ON tournament_id = id
                     WHERE code = $1 AND player_id = $2 LIMIT 1)",
                 {tournament.code, player});
}

Response add_entrant(Tournaments& feature, const Request& request) {
  const Player player = login_of(request, feature.players).player;
  const Tournament entered = feature.database.write([&](Connection& sql) {
    Tournament tournament = read_tournament(sql, request.parameters.at(0));
    const Access access = check_access(sql, tournament, player.id, Access::sees);
    const bool open = access == Access::manages || tournament.listed || !tournament.group.empty();
    check_code(feature, request, tournament, !open && !has_had_code(sql, tournament, player.id));
    enter(sql, tournament, player, current_moment());
    return tournament;
  });
  feature.announce(entered);
  return feature.answer_with(201, entered.id, player.id);
}

Response pause_entrant(Tournaments& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const std::string& whom = request.parameters.at(1);
  if (whom != "me" && whom != player) throw Refusal(errors::bad_request, messages::pause_only_oneself());
  const bool paused = Fields::parse(request.body).flag("paused");
  feature.database.write([&](Connection& sql) {
    const Tournament tournament = read_tournament(sql, request.parameters.at(0));
    check_access(sql, tournament, player, Access::sees);
    check_not_over(tournament, current_moment());
    set_paused(sql, tournament, player, paused);
  });
  return feature.answer_with(200, request.parameters.at(0), player);
}

Response take_out_entrant(Tournaments& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  const std::string& whom = request.parameters.at(1);
  const bool leaves = whom == "me" || whom == caller;
  feature.announce(feature.database.write([&](Connection& sql) {
    Tournament tournament = read_tournament(sql, request.parameters.at(0));
    check_access(sql, tournament, caller, leaves ? Access::sees : Access::manages);
    if (leaves) {
      leave(sql, tournament, caller, current_moment());
    } else {
      remove_entrant(sql, tournament, whom);
    }
    return tournament;
  }));
  return {.status = 204};
}

}  // namespace

std::vector<Route> entrant_routes(Tournaments& feature) {
  return {
      {"GET", "/tournament-codes/{code}", Pool::reads, with(feature, find_by_code)},
      {"POST", "/tournaments/{id}/entrants", Pool::writes, with(feature, add_entrant)},
      {"PUT", "/tournaments/{id}/entrants/{player}", Pool::writes, with(feature, pause_entrant)},
      {"DELETE", "/tournaments/{id}/entrants/{player}", Pool::writes, with(feature, take_out_entrant)},
  };
}

}  // namespace tickhall::tournaments
