#include "features/shown/feature.hpp"

#include <algorithm>
#include <iterator>

#include "archive/headers.hpp"
#include "features/leaderboards/withdrawal.hpp"
#include "features/shown/levels.hpp"
#include "features/shown/matches.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::shown {
namespace {

using storage::Connection;
using storage::Row;

void bar_from(Connection& sql, std::int64_t result, std::string_view leaderboard) {
  sql.send("UPDATE results SET barred_from = $2 WHERE id = $1", {result, leaderboard});
}

/// Otherwise a player could log out, copy as a guest what they were shown, and bring the result back in.
void judge_guests_results(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  // Bests come last, so that their places are refilled only once.
  for (const Row& row : sql.run(R"(SELECT results.id, matches.game, measures, barred_from, hints, to_beat
                  FROM results JOIN matches ON matches.id = match_id JOIN shown_levels AS shown
                    ON shown.player_id = $2 AND shown.game = matches.game AND shown.records = matches.records
                  WHERE results.player_id = $1 AND seats = 1 AND unranked = '' AND finished_at >= shown_at
                  ORDER BY EXISTS (SELECT 1 FROM bests WHERE result_id = results.id))",
                                {guest, account})) {
    const games::Game& game = games::game_of(row.text("game"));
    const std::int64_t result = row.integer("id");
    std::vector<std::string_view> closed =
        closed_leaderboards(game, read_level(row).to_beat, parse_measures(row.text("measures")));
    std::erase(closed, row.text("barred_from"));
    if (closed.empty()) continue;
    if (closed == game.leaderboards || !row.text("barred_from").empty()) {
      leaderboards::withdraw(sql, result, Unranked::seen);
      continue;
    }
    bar_from(sql, result, closed.front());
    leaderboards::unlist(sql, result);
  }
}

}  // namespace

void Shown::on_showing(Connection& sql, const MatchId& match, const matches::Showing& showing, Moment now) {
  const std::vector<Player> seated = archive::seated_players(sql, match);
  if (seated.size() != showing.seats.size()) return;
  const Row row = sql.row("SELECT game, records FROM matches WHERE id = $1", {match});
  const games::Game& game = games::game_of(row.text("game"));
  const auto key_of = [&](const PlayerId& player) { return SolutionKey{player, game.id, row.text("records")}; };
  const bool solo = seated.size() == 1;
  // A guest's seat may have become their account's before its match has heard of that.
  const auto has_seat = [&](const PlayerId& player) { return std::ranges::count(seated, player, &Player::id) > 0; };

  const games::Hints& hints = showing.seats.front().hints;
  if (solo && hints.count > 0) note_hints(sql, key_of(seated.front().id), showing.new_hints, hints.solution, now);
  for (SeatIndex seat = 0; seat < seated.size(); ++seat) {
    if (is_house_bot(seated[seat])) continue;
    note_solutions(sql, key_of(seated[seat].id), solutions_seen_live(game, showing.seats, seat), now);
  }

  Solutions on_view = solutions_seen_live(game, showing.seats, std::nullopt);
  if (showing.new_solution) {
    for (const Row& onlooker : sql.run("SELECT player_id FROM onlookers WHERE match_id = $1", {match})) {
      if (!has_seat(onlooker.text())) note_solutions(sql, key_of(onlooker.text()), on_view, now);
    }
  }
  if (solo && !showing.new_onlookers.empty()) {
    std::ranges::copy(solutions_found_by(sql, key_of(seated.front().id)), std::back_inserter(on_view));
  }
  for (const PlayerId& onlooker : showing.new_onlookers) {
    if (has_seat(onlooker)) continue;
    sql.send(R"(INSERT INTO onlookers (match_id, player_id)
               SELECT $1, coalesce(heir_id, id) FROM players WHERE id = $2 ON CONFLICT DO NOTHING)",
             {match, onlooker});
    note_solutions(sql, key_of(onlooker), on_view, now);
  }
}

void Shown::on_result(Connection& sql, const archive::NewResult& stored) {
  Result& result = stored.result;
  const games::Game& game = games::game_of(result.game);
  if (!game.spoilers) return;
  sql.send("DELETE FROM onlookers WHERE match_id = $1", {result.match});
  if (result.unranked || result.seats.size() > 1) return;
  const SeatResult& seat = result.seats.front();
  const ToBeat to_beat = shown_level(sql, {seat.player.id, result.game, result.records}).to_beat;
  const std::vector<std::string_view> closed = closed_leaderboards(game, to_beat, seat.measures);
  if (closed == game.leaderboards) {
    archive::unrank(sql, result, 0, Unranked::seen);
  } else if (!closed.empty()) {
    bar_from(sql, stored.ids[0], closed.front());
  }
}

bool Shown::on_merge(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  judge_guests_results(sql, guest, account);
  sql.send(R"(INSERT INTO onlookers (match_id, player_id)
             SELECT match_id, $2 FROM onlookers WHERE player_id = $1 ON CONFLICT DO NOTHING)",
           {guest, account});
  sql.send("DELETE FROM onlookers WHERE player_id = $1", {guest});
  return pass_on_levels(sql, guest, account);
}

bool Shown::on_deletion(Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM shown_levels WHERE player_id = $1", {player});
  sql.send("DELETE FROM onlookers WHERE player_id = $1", {player});
  return false;
}

std::string Shown::on_export(Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  constexpr std::int64_t most_levels = 2000;
  const std::int64_t skipped = number_in_export_cursor(cursor);
  if (cursor.empty()) {
    part["watched"] = Json::array();
    for (const Row& row : sql.run("SELECT match_id FROM onlookers WHERE player_id = $1", {player})) {
      part["watched"].push_back(row.text());
    }
  }
  Json& levels = part["shown"] = Json::array();
  for (const Row& row : sql.run(R"(SELECT game, records, hints, to_beat FROM shown_levels WHERE player_id = $1
                                   ORDER BY game, records LIMIT $2 OFFSET $3)",
                                {player, most_levels, skipped})) {
    const auto [hints, to_beat] = read_level(row);
    levels.push_back(
        {{"game", row.text("game")}, {"records", row.text("records")}, {"hints", hints}, {"to_beat", to_beat}});
  }
  return std::ssize(levels) < most_levels ? "" : std::to_string(skipped + most_levels);
}

}  // namespace tickhall::shown
