#include "features/tournaments/rounds.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <string>

#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;
using storage::Row;
using storage::Rows;

/// Of a seat that did not play, did not solve its puzzle, or was too fast for a person.
constexpr std::int64_t no_place = std::numeric_limits<std::int64_t>::max();

/// The share of the opponents that it has beaten, out of `worth`. A tie is half a win.
std::optional<std::int64_t> points_of_place(std::int64_t own, const std::vector<std::int64_t>& sorted,
                                            std::int64_t worth) {
  const std::int64_t opponents = std::ssize(sorted) - 1;
  if (opponents == 0) return std::nullopt;
  if (own == no_place) return 0;
  const auto [first, end] = std::ranges::equal_range(sorted, own);
  const std::int64_t halves = (2 * (sorted.end() - end)) + (end - first - 1);
  return ((worth * halves) + opponents) / (2 * opponents);
}

/// A struck match gives nothing, and a banned or removed player is taken to have had no seat.
std::string select_places(std::string_view which) {
  return R"(
      SELECT own.match_id, own.seat, own.place, worth, points,
        CASE WHEN unranked = 'struck' OR banned <> 0 OR state = 'removed' THEN 0 ELSE 1 END AS counts
      FROM round_seats AS own LEFT JOIN results ON results.match_id = own.match_id AND results.seat = own.seat
        LEFT JOIN players ON players.id = own.player_id
        LEFT JOIN entrants ON entrants.tournament_id = own.tournament_id AND entrants.player_id = own.player_id
      WHERE warm_up = 0 AND ended_at IS NOT NULL AND )" +
         std::string(which) + " = $1 ORDER BY own.match_id";
}

void score_round(Connection& sql, std::span<const Row> seats) {
  const auto place_of = [](const Row& seat) { return seat.is_null("place") ? no_place : seat.integer("place"); };
  std::vector<std::int64_t> places;
  for (const Row& seat : seats) {
    if (seat.integer("counts") != 0) places.push_back(place_of(seat));
  }
  std::ranges::sort(places);
  for (const Row& seat : seats) {
    std::optional<std::int64_t> points;
    if (seat.integer("counts") != 0) points = points_of_place(place_of(seat), places, seat.integer("worth"));
    if (seat.is_null("points") ? !points : points == seat.integer("points")) continue;
    sql.send("UPDATE round_seats SET points = $3 WHERE match_id = $1 AND seat = $2",
             {seat.text("match_id"), seat.integer("seat"), points ? storage::Parameter(*points) : nullptr});
  }
}

/// A page that is left open would otherwise be seated for ever.
void note_idling(Connection& sql, const TournamentId& tournament, const PlayerId& player, bool idled) {
  sql.send(idled
               ? R"(UPDATE entrants SET idle_rounds = idle_rounds + 1,
                        paused = CASE WHEN idle_rounds > 0 THEN 1 ELSE paused END
                      WHERE tournament_id = $1 AND player_id = $2)"
               : "UPDATE entrants SET idle_rounds = 0 WHERE tournament_id = $1 AND player_id = $2 AND idle_rounds > 0",
           {tournament, player});
}

}  // namespace

std::int64_t worth_of(const games::Game& game, const RoundTimes& times) {
  constexpr std::int64_t usual = 100;
  constexpr Tick usual_life = 30 * ticks_per_second;
  constexpr std::chrono::seconds between_matches(15);
  if (!has_scores(game)) return usual;  // A puzzle gives nothing unless it is solved.
  // Snakes choose how long their match lasts, so there a longer one must be worth more.
  if (!game.race && times.lived >= usual_life) return usual * times.lived / usual_life;
  const std::chrono::seconds whole((game.race ? game.race->time_limit : usual_life) / ticks_per_second);
  if (!times.since || (game.race && times.ended - times.seated >= whole)) return usual;
  const auto spent = times.ended - std::min(*times.since, times.seated);
  return std::clamp<std::int64_t>(usual * spent / (whole + between_matches), 1, usual);
}

void note_end_of_round(Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  const Rows seats = sql.run(R"(
      SELECT seat, tournament_id, seated_at,
        (SELECT coalesce(ended_at, own.seated_at) FROM round_seats AS earlier
         WHERE player_id = own.player_id AND tournament_id = own.tournament_id AND seated_at < own.seated_at
           AND warm_up = 0 ORDER BY seated_at DESC LIMIT 1) AS since,
        (SELECT min(seated_at) FROM round_seats AS later
         WHERE player_id = own.player_id AND tournament_id = own.tournament_id AND seated_at > own.seated_at
           AND warm_up = 0) AS seated_again
      FROM round_seats AS own WHERE match_id = $1 AND ended_at IS NULL)",
                             {result.match});
  if (seats.empty()) return;
  const TournamentId& tournament = seats[0].text("tournament_id");
  const bool has_winner = std::ranges::count(result.seats, 1, &SeatResult::rank) == 1;
  for (const Row& row : seats) {
    const auto index = static_cast<SeatIndex>(row.integer("seat"));
    const SeatResult& seat = result.seats.at(index);
    const bool played = stored.outcome.seats.at(index).part == games::Participation::played;
    const bool placed = played && !seat.measures.empty() && !seat.unranked && result.unranked != Unranked::pace;
    RoundTimes times{.seated = row.moment("seated_at"), .ended = stored.finished_at};
    if (!row.is_null("since")) times.since = row.moment("since");
    if (!row.is_null("seated_again")) times.ended = std::min(times.ended, row.moment("seated_again"));
    if (seat.measures.contains("ticks")) times.lived = seat.measures.at("ticks");
    const std::int64_t worth = worth_of(games::game_of(result.game), times);
    sql.send("UPDATE round_seats SET ended_at = $3, place = $4, worth = $5 WHERE match_id = $1 AND seat = $2",
             {result.match, row.integer("seat"), to_unix_ms(stored.finished_at),
              placed ? storage::Parameter(seat.rank) : nullptr, worth});
    // A winner may have had no time to move before the others were out.
    if (played || !has_winner || seat.rank != 1) note_idling(sql, tournament, seat.player.id, !played);
  }
  static const std::string select = select_places("own.match_id");
  score_round(sql, sql.run(select, {result.match}));
  // It may have waited through a stop of its server.
  sql.send("UPDATE tournaments SET stale = 1 WHERE id = $1 AND closed_at IS NOT NULL", {tournament});
}

void correct_points(Connection& sql, const Tournament& tournament) {
  if (tournament.format != Format::rounds) return;
  static const std::string select = select_places("own.tournament_id");
  const Rows seats = sql.run(select, {tournament.id});
  for (auto first = seats.begin(); first != seats.end();) {
    const auto end = std::find_if(first, seats.end(),
                                  [&](const Row& seat) { return seat.text("match_id") != first->text("match_id"); });
    score_round(sql, {first, end});
    first = end;
  }
}

void read_points(Connection& sql, const Tournament& tournament, std::span<Standing> entrants) {
  if (entrants.empty()) return;
  auto entrant = entrants.begin();
  for (const Row& row : sql.run(R"(SELECT player_id, CAST(sum(points) AS BIGINT) AS points, count(*) AS played
                                   FROM round_seats
                                   WHERE tournament_id = $1 AND player_id BETWEEN $2 AND $3 AND points IS NOT NULL
                                   GROUP BY player_id ORDER BY player_id)",
                                {tournament.id, entrants.front().player.id, entrants.back().player.id})) {
    while (entrant->player.id < row.text("player_id")) ++entrant;
    if (entrant->player.id != row.text("player_id")) continue;
    entrant->points = row.integer("points");
    entrant->played = row.integer("played");
    entrant->key = {-entrant->points, entrant->played};
  }
}

std::vector<std::vector<Cell>> cells_of_rounds(Connection& sql, const Tournament& tournament,
                                               std::span<const Standing> entrants) {
  std::vector<storage::Parameter> keys;
  for (const Standing& entrant : entrants) keys.insert(keys.end(), {entrant.player.id, tournament.id});
  std::vector<std::vector<Cell>> all;
  for (const Rows& seats : sql.run_for_each(R"(
           SELECT position, match_id, place, points, ended_at FROM round_seats
           WHERE player_id = $1 AND tournament_id = $2 AND warm_up = 0 ORDER BY coalesce(points, -1), seated_at)",
                                            2, keys)) {
    std::vector<Cell>& cells = all.emplace_back(tournament.variants.size());
    for (const Row& seat : seats) {
      Cell& cell = cells.at(static_cast<std::size_t>(seat.integer("position")));
      ++cell.tries;
      (seat.is_null("ended_at") ? cell.running : cell.match) = seat.text("match_id");
      if (seat.is_null("points") || seat.is_null("place")) continue;
      cell.solved = true;
      cell.measures["points"] += seat.integer("points");
    }
  }
  return all;
}

Rows unfinished_rounds(Connection& sql, const TournamentId& tournament) {
  return sql.run(
      "SELECT match_id FROM round_seats WHERE tournament_id = $1 AND ended_at IS NULL AND seat = 0 AND warm_up = 0",
      {tournament});
}

std::vector<MatchId> resting_rounds(Connection& sql, Moment now) {
  constexpr std::chrono::seconds patience(10);
  std::vector<MatchId> all;
  for (const Row& row :
       sql.run("SELECT match_id FROM round_seats WHERE ended_at IS NULL AND seat = 0 AND seated_at < $1",
               {to_unix_ms(now - patience)})) {
    all.push_back(row.text());
  }
  return all;
}

void pass_on_rounds(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(UPDATE round_seats SET player_id = NULL WHERE player_id = $1 AND EXISTS (
                SELECT 1 FROM round_seats AS other
                WHERE other.player_id = $2 AND other.tournament_id = round_seats.tournament_id AND other.warm_up = 0
                  AND other.seated_at <= coalesce(round_seats.ended_at, other.seated_at)
                  AND round_seats.seated_at <= coalesce(other.ended_at, round_seats.seated_at)))",
           {guest, account});
  sql.send("UPDATE round_seats SET player_id = $2 WHERE player_id = $1", {guest, account});
}

}  // namespace tickhall::tournaments
