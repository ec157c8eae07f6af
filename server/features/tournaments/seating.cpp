#include "features/tournaments/seating.hpp"

#include <algorithm>

#include "archive/headers.hpp"
#include "archive/players.hpp"
#include "features/library/levels.hpp"
#include "features/tournaments/entrants.hpp"
#include "features/tournaments/grouping.hpp"
#include "games/registry.hpp"
#include "protocol/messages/tournaments.hpp"
#include "support/crypto.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;
using storage::Row;
using storage::Rows;

/// From when two are ready, so that those whose matches end at about one time are mixed.
constexpr std::chrono::seconds gathering(3);
constexpr std::chrono::seconds alone_until_warm_up(15);
constexpr std::chrono::seconds readiness = longest_answer + std::chrono::seconds(2);

/// It has a row if player $2 may play in tournament $1, with any round in which they are still playing: a real one
/// before a warm-up. One of another tournament keeps them busy too.
constexpr std::string_view select_turn = R"(
    SELECT match_id, own.tournament_id, warm_up, paused, ends_at, closed_at
    FROM entrants JOIN tournaments ON tournaments.id = entrants.tournament_id
      JOIN players ON players.id = entrants.player_id
      LEFT JOIN rounds_in_play AS own ON own.player_id = $2
    WHERE entrants.tournament_id = $1 AND entrants.player_id = $2 AND state = 'entered' AND format = 'rounds'
      AND standing NOT IN ('banned', 'deleted') AND (listed = 0 OR unlisted = 0)
      AND (group_id IS NULL OR EXISTS (SELECT 1 FROM group_members AS members
             WHERE members.group_id = tournaments.group_id AND members.player_id = coalesce(owner_id, $2)))
    ORDER BY warm_up, seated_at DESC LIMIT 1)";

bool is_in_round(const Row& turn) {
  return !turn.is_null("match_id") && turn.integer("warm_up") == 0;
}

Turn turn_of(const Rows& rows, const Offer& offer, Moment now) {
  using enum Turn::State;
  if (rows.empty()) return {not_entered};
  const Row& row = rows[0];
  if (!row.is_null("match_id") && row.text("tournament_id") == offer.entrant.first &&
      row.text("match_id") != offer.after) {
    return {seated, row.text("match_id"), !is_in_round(row)};
  }
  if (!row.is_null("closed_at") || now >= row.moment("ends_at")) return {over};
  return {row.flag("paused") ? paused : waiting};
}

/// Whoever is no longer free loses their mark.
std::vector<FreeEntrant> read_free(Connection& sql, const Tournament& tournament) {
  constexpr std::size_t remembered_matches = 3;
  const Rows ready = sql.run(R"(
      SELECT id, name, kind, look, unlisted, since,
        (SELECT CAST(coalesce(sum(points), 0) AS BIGINT) FROM round_seats
         WHERE tournament_id = $1 AND round_seats.player_id = id) AS points
      FROM ready_entrants CROSS JOIN players WHERE tournament_id = $1 AND id = player_id)",
                             {tournament.id});
  std::vector<storage::Parameter> keys;
  for (const Row& row : ready) keys.insert(keys.end(), {tournament.id, row.text("id")});
  const std::vector<Rows> turns = sql.run_for_each(select_turn, 2, keys);
  const std::vector<Rows> pasts = sql.run_for_each(R"(
      SELECT match_id, position FROM round_seats WHERE player_id = $2 AND tournament_id = $1 AND warm_up = 0
      ORDER BY seated_at DESC LIMIT 20)",
                                                   2, keys);
  std::vector<FreeEntrant> free;
  for (std::size_t index = 0; index < ready.size(); ++index) {
    const Row& row = ready[index];
    if (turns[index].empty() || is_in_round(turns[index][0])) {
      note_unready(sql, {tournament.id, row.text("id")});
      continue;
    }
    free.push_back({.player = archive::read_participant(row),
                    .points = row.integer("points"),
                    .since = row.moment("since"),
                    .variants = std::vector<int>(tournament.variants.size()),
                    .warms_up = !turns[index][0].is_null("match_id")});
    for (const Row& past : pasts[index]) {
      if (free.back().matches.size() < remembered_matches) free.back().matches.push_back(past.text("match_id"));
      ++free.back().variants.at(static_cast<std::size_t>(past.integer("position")));
    }
  }
  return free;
}

/// It is stored as begun, so nobody else can sit in it. Like any match that is loaded, it waits for its players.
void open_round(Connection& sql, const Tournament& tournament, const Group& group, Moment now) {
  constexpr std::size_t seats_of_a_warm_up = 4;
  constexpr Epoch no_server = 0;  // The first whose player joins takes it.
  const bool warm_up = group.size() == 1;
  const std::size_t position = variant_for(group);
  matches::Header header = matches::new_header(
      random_id(), *tournament.game, library::variant_of(sql, *tournament.game, tournament.variants[position].id),
      warm_up ? seats_of_a_warm_up : group.size(), games::Purpose::tournament);
  header.purpose_id = tournament.id;
  header.waiting = false;
  for (const FreeEntrant& entrant : group) header.players.push_back(entrant.player);
  while (header.players.size() < header.seats) header.players.push_back(matches::house_bot(header.players.size() - 1));
  for (const FreeEntrant& entrant : group) {
    if (!entrant.warms_up) continue;
    // So that they are not sent back to it. Without them it soon ends.
    sql.send(R"(UPDATE seats SET retired = 1
                WHERE player_id = $1 AND match_id IN (SELECT match_id FROM rounds_in_play WHERE player_id = $1))",
             {entrant.player.id});
  }
  archive::store_header(sql, header, no_server, now);
  for (std::int64_t seat = 0; const FreeEntrant& entrant : group) {
    sql.send(R"(INSERT INTO round_seats (match_id, seat, tournament_id, player_id, position, warm_up, seated_at)
                VALUES ($1, $2, $3, $4, $5, $6, $7))",
             {header.id, seat++, tournament.id, entrant.player.id, static_cast<std::int64_t>(position), warm_up, now});
    note_unready(sql, {tournament.id, entrant.player.id});
  }
}

/// A house bot would show a puzzle's solution.
bool wants_warm_up(const games::Game& game, Moment since, bool warms_up, Moment now) {
  return !game.spoilers && !warms_up && now >= since + alone_until_warm_up;
}

}  // namespace

std::vector<Turn> note_ready(Connection& sql, const std::vector<Offer>& offers, Moment now) {
  std::vector<storage::Parameter> keys;
  for (const Offer& offer : offers) keys.insert(keys.end(), {offer.entrant.first, offer.entrant.second});
  std::vector<Turn> turns;
  for (const Rows& rows : sql.run_for_each(select_turn, 2, keys)) {
    const Offer& offer = offers[turns.size()];
    if (turns.emplace_back(turn_of(rows, offer, now)).state != Turn::State::waiting || is_in_round(rows[0])) continue;
    sql.send(R"(INSERT INTO ready_entrants (tournament_id, player_id, since, lapses_at) VALUES ($1, $2, $3, $4)
                ON CONFLICT (tournament_id, player_id) DO UPDATE SET lapses_at = $4)",
             {offer.entrant.first, offer.entrant.second, now, now + readiness});
  }
  return turns;
}

void note_unready(Connection& sql, const EntrantKey& entrant) {
  sql.send("DELETE FROM ready_entrants WHERE tournament_id = $1 AND player_id = $2", {entrant.first, entrant.second});
}

std::set<EntrantKey> ready_entrants(Connection& sql) {
  std::set<EntrantKey> all;
  for (const Row& row : sql.run("SELECT tournament_id, player_id FROM ready_entrants")) {
    all.emplace(row.text("tournament_id"), row.text("player_id"));
  }
  return all;
}

void set_paused(Connection& sql, const Tournament& tournament, const PlayerId& player, bool paused) {
  if (tournament.format != Format::rounds) {
    throw Refusal(errors::bad_request,
                  messages::tournament_field_not_for_format({.field = "paused", .format = name_of(tournament.format)}));
  }
  if (state_in(sql, tournament.id, player) != "entered") {
    throw Refusal(errors::unknown_player, messages::not_an_entrant({.id = player}));
  }
  sql.send("UPDATE entrants SET paused = $3, idle_rounds = 0 WHERE tournament_id = $1 AND player_id = $2",
           {tournament.id, player, paused});
  if (paused) note_unready(sql, {tournament.id, player});
}

std::vector<TournamentId> tournaments_to_seat(Connection& sql, Moment now) {
  std::vector<TournamentId> due;
  for (const Row& row : sql.run(R"(
           SELECT id, game, starts_at, ends_at, lapses_at, first_since,
             (SELECT since FROM ready_entrants WHERE tournament_id = id ORDER BY since LIMIT 1 OFFSET 1) AS second_since,
             (SELECT count(*) FROM rounds_in_play WHERE player_id = first_player) AS rounds
           FROM (SELECT tournament_id, min(lapses_at) AS lapses_at, min(since) AS first_since,
                   min(player_id) AS first_player
                 FROM ready_entrants GROUP BY tournament_id) AS waiting CROSS JOIN tournaments
           WHERE id = waiting.tournament_id)")) {
    const bool gathered =
        row.is_null("second_since")
            ? wants_warm_up(games::game_of(row.text("game")), row.moment("first_since"), row.integer("rounds") > 0, now)
            : now >= row.moment("second_since") + gathering;
    const bool outdated = now >= std::min(row.moment("lapses_at"), row.moment("ends_at"));
    if (outdated || (gathered && now >= row.moment("starts_at"))) due.push_back(row.text("id"));
  }
  return due;
}

std::size_t seat_entrants(Connection& sql, const Tournament& tournament, Moment now) {
  const Phase phase = phase_of(tournament, now);
  sql.send("DELETE FROM ready_entrants WHERE tournament_id = $1 AND (lapses_at <= $2 OR $3 = 1)",
           {tournament.id, now, phase == Phase::over});
  if (phase != Phase::running) return 0;
  std::vector<FreeEntrant> free = read_free(sql, tournament);
  const auto has_gathered = [&](const FreeEntrant& entrant) { return now >= entrant.since + gathering; };
  std::vector<Group> groups;
  if (free.size() == 1 && wants_warm_up(*tournament.game, free[0].since, free[0].warms_up, now)) {
    groups = {free};
  } else if (std::ranges::count_if(free, has_gathered) >= 2) {
    groups = group_entrants(std::move(free), static_cast<std::size_t>(tournament.seats.value_or(most_seats)));
  }
  for (const Group& group : groups) open_round(sql, tournament, group, now);
  return groups.size();
}

}  // namespace tickhall::tournaments
