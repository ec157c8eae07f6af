#include "features/shown/replays.hpp"

#include <algorithm>

#include "features/accounts/credentials.hpp"
#include "features/shown/matches.hpp"
#include "games/registry.hpp"
#include "protocol/messages/replays.hpp"

namespace tickhall::shown {

std::optional<ToBeat> cost_of_replay(storage::Connection& sql, const PlayerId& player, const Result& result) {
  if (std::ranges::any_of(result.seats, [&](const SeatResult& seat) { return seat.player.id == player; })) {
    return std::nullopt;
  }
  const ToBeat before = shown_level(sql, {player, result.game, result.records}).to_beat;
  const ToBeat after = with_solutions(games::game_of(result.game), before, solutions_in_replay(sql, result));
  return after == before ? std::nullopt : std::optional(after);
}

void note_replay(storage::Database& database, accounts::Players& players, const http::Request& request,
                 const Result& result) {
  if (!games::game_of(result.game).spoilers) return;
  const std::optional<Login> login = login_if_any(request, players);
  if (!login) return;
  const PlayerId& player = login->player.id;
  if (!database.read([&](storage::Connection& sql) { return cost_of_replay(sql, player, result); })) return;
  if (header(request, "accept").starts_with("text/html")) {
    throw Refusal(errors::spoiler, messages::replay_costs_ranking({.match = result.match}));
  }
  if (request.head_only) return;
  database.write([&](storage::Connection& sql) {
    note_solutions(sql, {player, result.game, result.records}, solutions_in_replay(sql, result), current_moment());
  });
}

}  // namespace tickhall::shown
