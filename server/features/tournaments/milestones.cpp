#include "features/tournaments/milestones.hpp"

#include <fmt/core.h>

#include <span>

#include "features/tournaments/rounds.hpp"
#include "features/tournaments/table.hpp"
#include "features/webhooks/announce.hpp"
#include "support/crypto.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

struct Place {
  PlayerId player;
  std::int64_t rank = 1;
};

std::vector<Place> store_podium(Connection& sql, const Tournament& tournament, const Table& table) {
  constexpr std::int64_t lowest = 3;
  sql.send("UPDATE entrants SET place = NULL WHERE tournament_id = $1 AND place IS NOT NULL", {tournament.id});
  std::vector<Place> podium;
  for (const Standing& entrant : table.entrants) {
    const std::optional<std::int64_t> rank = rank_in(table, entrant);
    if (!rank || *rank > lowest) break;
    podium.push_back({entrant.player.id, *rank});
    sql.send("UPDATE entrants SET place = $3 WHERE tournament_id = $1 AND player_id = $2",
             {tournament.id, entrant.player.id, *rank});
  }
  return podium;
}

void post(Connection& sql, const Tournament& tournament, std::vector<webhooks::Piece> rest) {
  if (!tournament.listed) return;
  if (sql.any("SELECT 1 FROM players WHERE id = $1 AND banned <> 0", {tournament.host})) return;
  rest.insert(rest.begin(), {webhooks::words("The tournament "), webhooks::typed(tournament.name)});
  webhooks::announce(sql, rest, "/tournaments/" + tournament.id);
}

void post_podium(Connection& sql, const Tournament& tournament, std::span<const Place> podium) {
  constexpr std::size_t most_named = 6;
  if (podium.empty()) return;
  std::vector<webhooks::Piece> pieces;
  for (const Place& place : podium.first(std::min(podium.size(), most_named))) {
    pieces.push_back(webhooks::words(fmt::format("{} {}. ", pieces.empty() ? " is over:" : ",", place.rank)));
    pieces.push_back(webhooks::named(place.player));
  }
  pieces.push_back(
      webhooks::words(podium.size() > most_named ? fmt::format(" and {} more.", podium.size() - most_named) : "."));
  post(sql, tournament, std::move(pieces));
}

/// Weeks that have passed with no server running are left out.
void repeat(Connection& sql, const Tournament& last, bool had_entrants, Moment now) {
  constexpr std::int64_t most_empty_weeks = 4;
  Tournament next = last;
  next.empty_weeks = had_entrants ? 0 : last.empty_weeks + 1;
  if (!last.weekly || next.empty_weeks >= most_empty_weeks) return;
  if (!sql.any("SELECT 1 FROM players WHERE id = $1 AND kind = 'account' AND banned = 0", {last.host})) return;
  next.id = random_id();
  next.time = next_week(last.first_time, last.time_zone, last.time.start, now);
  insert_tournament(sql, next, "");
  sql.send("UPDATE tournaments SET next_id = $2 WHERE id = $1", {last.id, next.id});
}

}  // namespace

void note_start(Connection& sql, const TournamentId& id, Moment now) {
  if (!sql.any("UPDATE tournaments SET started = 1 WHERE id = $1 AND started = 0 AND starts_at <= $2 RETURNING 1",
               {id, now})) {
    return;
  }
  const Tournament tournament = read_tournament(sql, id);
  if (phase_of(tournament, now) == Phase::running) post(sql, tournament, {webhooks::words(" has started.")});
}

void close_tournament(Connection& sql, const TournamentId& id, Moment now) {
  if (!sql.any("UPDATE tournaments SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL RETURNING 1", {id, now})) {
    return;
  }
  const Tournament tournament = read_tournament(sql, id);
  correct_points(sql, tournament);
  const Table table = read_table(sql, tournament);
  post_podium(sql, tournament, store_podium(sql, tournament, table));
  repeat(sql, tournament, !table.entrants.empty(), now);
}

void correct_podium(Connection& sql, const TournamentId& id) {
  if (!sql.any("UPDATE tournaments SET stale = 0 WHERE id = $1 RETURNING 1", {id})) return;
  const Tournament tournament = read_tournament(sql, id);
  correct_points(sql, tournament);
  if (tournament.closed) store_podium(sql, tournament, read_table(sql, tournament));
}

}  // namespace tickhall::tournaments
