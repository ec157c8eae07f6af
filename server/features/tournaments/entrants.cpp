#include "features/tournaments/entrants.hpp"

#include "protocol/messages/tournaments.hpp"

namespace tickhall::tournaments {

using storage::Connection;

std::string state_in(Connection& sql, const TournamentId& tournament, std::string_view player) {
  return sql.text_or_empty("SELECT state FROM entrants WHERE tournament_id = $1 AND player_id = $2",
                           {tournament, player});
}

std::int64_t count_entered(Connection& sql, const TournamentId& tournament) {
  return sql.integer("SELECT count(*) FROM entrants WHERE tournament_id = $1 AND state = 'entered'", {tournament});
}

void enter(Connection& sql, const Tournament& tournament, const Player& player, Moment now) {
  constexpr std::int64_t most = 10'000;
  check_not_over(tournament, now);
  if ((player.kind == PlayerKind::bot) != tournament.bots) {
    throw Refusal(errors::cannot_enter,
                  tournament.bots ? messages::only_bots_can_enter() : messages::bot_cannot_enter());
  }
  check_may_appear(sql, tournament, player.id);
  const std::string state = state_in(sql, tournament.id, player.id);
  if (state == "entered") return;
  if (state == "removed") throw Refusal(errors::cannot_enter, messages::removed_from_tournament());
  if (state == "marking") throw Refusal(errors::cannot_enter, messages::marker_cannot_enter());
  if (count_entered(sql, tournament.id) >= most) {
    throw Refusal(errors::tournament_full, messages::tournament_is_full({.most = most}));
  }
  sql.send(R"(INSERT INTO entrants (tournament_id, player_id, state, entered_at) VALUES ($1, $2, 'entered', $3)
              ON CONFLICT (tournament_id, player_id) DO UPDATE SET state = 'entered', entered_at = $3)",
           {tournament.id, player.id, now});
}

void leave(Connection& sql, const Tournament& tournament, const PlayerId& player, Moment now) {
  check_not_over(tournament, now);
  sql.send("UPDATE entrants SET state = 'left' WHERE tournament_id = $1 AND player_id = $2 AND state = 'entered'",
           {tournament.id, player});
}

void remove_entrant(Connection& sql, const Tournament& tournament, std::string_view player) {
  // The sheet has a row for each member, entered or not.
  sql.send(R"(INSERT INTO entrants (tournament_id, player_id, state, entered_at)
              SELECT $1, player_id, 'removed', joined_at FROM group_members WHERE group_id = $3 AND player_id = $2
              ON CONFLICT DO NOTHING)",
           {tournament.id, player, tournament.group});
  const storage::Rows removed =
      sql.run("UPDATE entrants SET state = 'removed' WHERE tournament_id = $1 AND player_id = $2 RETURNING 1",
              {tournament.id, player});
  if (removed.empty()) throw Refusal(errors::unknown_player, messages::not_an_entrant({.id = player}));
  sql.send("UPDATE tournaments SET stale = 1 WHERE id = $1", {tournament.id});
}

void pass_on_entries(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(INSERT INTO entrants (tournament_id, player_id, state, entered_at, paused)
              SELECT tournament_id, $2, state, entered_at, paused FROM entrants WHERE player_id = $1
              ON CONFLICT (tournament_id, player_id) DO UPDATE SET state = excluded.state
              WHERE entrants.state = 'left' OR excluded.state = 'removed')",
           {guest, account});
  sql.send("DELETE FROM entrants WHERE player_id = $1", {guest});
}

}  // namespace tickhall::tournaments
