#include "features/webhooks/records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "features/leaderboards/standings.hpp"
#include "features/library/readable.hpp"
#include "features/webhooks/announce.hpp"
#include "games/registry.hpp"
#include "outgoing/fetch.hpp"

namespace tickhall::webhooks {
namespace {

using leaderboards::select_leader;
using storage::Connection;

bool is_record(Connection& sql, const games::Game& game, std::string_view variant, std::int64_t result) {
  static const std::string select = fmt::format(R"(SELECT first_key, ({0} OFFSET 1) AS runner_up FROM bests AS own
                     WHERE own.result_id = $1 AND period = 'all' AND own.result_id = ({0}))",
                                                select_leader);
  return std::ranges::any_of(sql.run(select, {result}), [&](const storage::Row& row) {
    return leaderboards::is_news(game, variant, row.integer("first_key"), !row.is_null("runner_up"));
  });
}

/// One file can hold a hundred records, and they were not set just now.
bool is_restored(Connection& sql, const MatchId& match) {
  return sql.any("SELECT 1 FROM matches WHERE id = $1 AND purpose = 'restored'", {match});
}

/// Somebody who goes through a collection may take one record after another.
bool has_had_enough(Connection& sql, const PlayerId& player, std::int64_t result, Moment now) {
  constexpr std::int64_t most_records = 5;
  constexpr std::chrono::minutes within(10);
  static const std::string select = fmt::format(
      R"(SELECT count(DISTINCT own.result_id) FROM bests AS own
         JOIN (SELECT id, match_id, finished_at FROM results WHERE player_id = $1 AND id < $2 ORDER BY id DESC LIMIT 100)
           AS recent ON recent.id = own.result_id
         WHERE finished_at > $3 AND period = 'all' AND leaderboard NOT LIKE '%//%'
           AND (SELECT variant FROM matches WHERE matches.id = match_id AND purpose <> 'restored') NOT LIKE 'own-%'
           AND own.result_id = ({0}) AND ({0} OFFSET 1) IS NOT NULL)",
      select_leader);
  return sql.integer(select, {player, result, now - within}) >= most_records;
}

/// Null unless it is built in or installed.
std::optional<Piece> listed_title(Connection& sql, const games::Game& game, const std::string& variant) {
  std::string title;
  if (const games::Variant* built_in = games::find_variant(game, variant)) {
    title = built_in->title;
  } else {
    const storage::Rows rows = sql.run(
        "SELECT title FROM levels WHERE game = $1 AND variant = $2 AND collection_id IS NOT NULL", {game.id, variant});
    if (rows.empty()) return std::nullopt;
    title = rows[0].text();
  }
  return typed(title.empty() ? library::readable(variant) : title);
}

std::string worded(const games::Measure& measure, const Measures& measures) {
  const std::int64_t value = measures.at(std::string(measure.id));
  if (measure.id != "ticks") return fmt::format("{} {}", measure.id, value);
  const std::int64_t hundredths = value * 100 / ticks_per_second;
  return fmt::format("time {}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace

void announce_any_record(Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  if (result.unranked || result.seats.size() != 1) return;
  const games::Game& game = games::game_of(result.game);
  const SeatResult& seat = result.seats[0];
  if (!is_record(sql, game, result.variant, stored.ids[0]) || is_restored(sql, result.match)) return;
  const std::optional<Piece> title = listed_title(sql, game, result.variant);
  if (!title || has_had_enough(sql, seat.player.id, stored.ids[0], stored.finished_at)) return;
  announce(sql,
           {named(seat.player.id), words(fmt::format(" has set a record in {} · ", library::readable(game.id))), *title,
            words(fmt::format(": {}, {}.", worded(game.measures[0], seat.measures),
                              worded(game.measures[1], seat.measures)))},
           fmt::format("/leaderboards/{}/{}", game.id, outgoing::percent_encoded(result.variant)));
}

}  // namespace tickhall::webhooks
