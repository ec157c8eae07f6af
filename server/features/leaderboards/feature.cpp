#include "features/leaderboards/feature.hpp"

#include <deque>

#include "features/leaderboards/rank_counts.hpp"
#include "features/leaderboards/ratings.hpp"
#include "features/leaderboards/steps.hpp"
#include "features/leaderboards/withdrawal.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "sockets/followers.hpp"

namespace tickhall::leaderboards {
namespace {

using std::chrono::days;
using storage::Connection;

/// By then both the day and the week of the result are over. A daily challenge's board is of all time, so it stays.
Sweep past_bests() {
  return {days(8),
          R"(SELECT result_id AS number, period AS text, CASE WHEN finished_at < $1 THEN 1 ELSE 0 END AS due
             FROM bests JOIN results ON id = result_id
             WHERE period <> 'all' AND (result_id, period) > ($2, $3) ORDER BY result_id, period LIMIT 500)",
          [](Connection& sql, const SweepKey& key, Moment /*now*/) {
            sql.send("DELETE FROM bests WHERE result_id = $1 AND period = $2", {key.number, key.text});
            return false;
          }};
}

/// Ranked or not.
bool is_solve(const Result& result) {
  return result.seats.size() == 1 && !result.seats[0].measures.empty() &&
         games::purpose_of_variant(result.variant) == games::Purpose::plain;
}

Sweep bests_without_logs() {
  return {days(0),
          R"(SELECT result_id AS number, '' AS text, CASE WHEN $1 > 0 THEN 1 ELSE 0 END AS due
             FROM bests_without_logs WHERE (result_id, '') > ($2, $3) ORDER BY result_id LIMIT 100)",
          [](Connection& sql, const SweepKey& key, Moment /*now*/) {
            unlist(sql, key.number);
            sql.send("DELETE FROM bests_without_logs WHERE result_id = $1", {key.number});
            return false;
          }};
}

}  // namespace

void Leaderboards::score_levels(Scoring which, Clock::duration most) {
  if (!database.read([which](Connection& sql) { return has_levels_to_score(sql, which); })) return;
  std::set<std::string> changed;
  take_steps(database, [&](Connection& sql) { return score_a_level(sql, which, changed); }, most);
  for (const std::string& game : changed) changes.announce(standings_key(game));
}

std::vector<Chore> Leaderboards::chores() {
  static constexpr std::chrono::milliseconds longest_turn(150);
  const auto recut = [this] {
    if (database.read(has_uneven_span)) take_steps(database, recut_span, longest_turn);
  };
  return {{"work out the standings", Chore::Who::the_leader, {}, [this] { score_levels(Scoring::all, longest_turn); }},
          {"even out the spans of ranks", Chore::Who::the_leader, {}, recut}};
}

std::vector<Sweep> Leaderboards::sweeps() {
  return {past_bests(), bests_without_logs()};
}

/// Ratings are among the bests.
std::vector<std::string> Leaderboards::kept_logs() {
  return {"EXISTS (SELECT 1 FROM results JOIN bests ON result_id = results.id WHERE match_id = matches.id)",
          "EXISTS (SELECT 1 FROM results JOIN reserves ON result_id = results.id WHERE match_id = matches.id)"};
}

void Leaderboards::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  if (is_solve(result)) {
    note_solve(sql, result.seats[0].player.id, games::game_of(result.game), result.records, stored.ids[0]);
  }
  if (result.unranked || result.seats.size() > 1) return;
  const games::Game& game = games::game_of(result.game);
  const SeatResult& seat = result.seats.at(0);
  const std::string barred_from = game.leaderboards.size() > 1
                                      ? sql.row("SELECT barred_from FROM results WHERE id = $1", {stored.ids[0]}).text()
                                      : "";
  for (const std::string_view by : game.leaderboards) {
    if (by == barred_from) continue;
    offer_best(sql, leaderboard_key(game.id, result.records, by), seat.player,
               {games::sort_key(game, by, seat.measures), stored.ids[0]}, stored.finished_at);
  }
}

void Leaderboards::after_result(const Result& result) {
  changes.announce(result.seats.size() > 1
                       ? ratings_key(result.game)
                       : sockets::leaderboards_subject(result.game, result.variant, result.records));
}

/// Of two bests that are equal, the earlier stays. The standings are worked out from the solves.
bool Leaderboards::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
             SELECT leaderboard, period, id, players.standing, first_key, second_key, result_id
             FROM bests JOIN players ON id = $2 WHERE player_id = $1 AND leaderboard NOT LIKE $3
             ON CONFLICT (player_id, leaderboard, period) DO UPDATE
             SET first_key = excluded.first_key, second_key = excluded.second_key, result_id = excluded.result_id
             WHERE (excluded.first_key, excluded.second_key, excluded.result_id)
                 < (bests.first_key, bests.second_key, bests.result_id))",
           {guest, account, standings_key("%")});
  sql.send("DELETE FROM bests WHERE player_id = $1", {guest});
  // The sweep of logs then weighs the guest's against the account's.
  sql.send("DELETE FROM reserves WHERE player_id = $1", {guest});
  pass_on_solves(sql, guest, account);
  return false;
}

bool Leaderboards::on_deletion(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM bests WHERE player_id = $1", {player});
  sql.send("DELETE FROM reserves WHERE player_id = $1", {player});
  sql.send("DELETE FROM solves WHERE player_id = $1", {player});
  return false;
}

Json bests_of(Connection& sql, const games::Game& game, std::span<const games::Variant> variants,
              const PlayerId& player) {
  std::deque<std::string> leaderboards;
  std::vector<storage::Parameter> keys;
  for (const games::Variant& variant : variants) {
    for (const std::string_view by : game.leaderboards) {
      keys.insert(keys.end(), {leaderboards.emplace_back(leaderboard_key(game.id, records_of(variant), by)), player});
    }
  }
  const std::vector<storage::Rows> found =
      sql.run_for_each(R"(SELECT measures FROM bests JOIN results ON results.id = result_id
                          WHERE leaderboard = $1 AND period = 'all' AND bests.player_id = $2)",
                       2, keys);
  Json all = Json::array();
  for (std::size_t next = 0; all.size() < variants.size();) {
    Json& bests = all.emplace_back(Json::object());
    for (const std::string_view by : game.leaderboards) {
      for (const storage::Row& row : found.at(next++)) bests[std::string(by)] = parse_measures(row.text());
    }
  }
  return all;
}

}  // namespace tickhall::leaderboards
