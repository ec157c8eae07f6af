#include "features/daily/tries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/headers.hpp"
#include "protocol/messages/daily.hpp"
#include "support/crypto.hpp"

namespace tickhall::daily {
namespace {

constexpr std::string_view records_prefix = "daily-";
constexpr std::string_view day_shape = "0000-00-00";

}  // namespace

std::string day_of(Moment moment) {
  return to_iso_8601(moment).substr(0, day_shape.size());
}

std::string daily_records(std::string_view day) {
  const auto fits = [](char given, char wanted) { return wanted == '-' ? given == '-' : given >= '0' && given <= '9'; };
  if (!std::ranges::equal(day, day_shape, fits)) throw Refusal(errors::bad_request, messages::bad_day());
  return std::string(records_prefix).append(day);
}

void open_daily(storage::Connection& sql, matches::Header header, Epoch server, Moment now) {
  const std::string day = day_of(now);
  const PlayerId& player = header.players.at(0).id;
  if (const std::optional<DailyTry> spent = try_of(sql, player, header.game, day)) {
    throw Refusal(errors::daily_spent, spent->over ? messages::daily_spent() : messages::daily_started(),
                  fmt::format(R"({{"match":"{}"}})", spent->match));
  }
  // The first to play brings the seed.
  sql.run("INSERT INTO daily_seeds (day, game, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
          {day, header.game, to_hex(header.seed)});
  const auto seeds = sql.run("SELECT seed FROM daily_seeds WHERE day = $1 AND game = $2", {day, header.game});
  if (!from_hex(seeds.at(0).text(), header.seed)) throw storage::Failure("the seed of the day is damaged");
  header.purpose_id = day;
  header.records = daily_records(day);
  archive::store_header(sql, header, server, now);
  sql.run("INSERT INTO daily_tries (day, game, player_id, match_id) VALUES ($1, $2, $3, $4)",
          {day, header.game, player, header.id});
}

std::optional<DailyTry> try_of(storage::Connection& sql, const PlayerId& player, std::string_view game,
                               std::string_view day) {
  const auto rows = sql.run(R"(SELECT daily_tries.match_id, seat FROM daily_tries
                               LEFT JOIN seats ON seats.match_id = daily_tries.match_id
                               WHERE day = $1 AND game = $2 AND daily_tries.player_id = $3)",
                            {day, game, player});
  return rows.empty() ? std::nullopt : std::optional(DailyTry{rows[0].text("match_id"), rows[0].is_null("seat")});
}

bool has_closed(storage::Connection& sql, const matches::Header& daily, Moment now) {
  const std::string& day = daily.purpose_id;
  return day < day_of(now) &&
         sql.run("SELECT 1 FROM daily_tries JOIN seats USING (match_id) WHERE day = $1 AND game = $2 LIMIT 1",
                 {day, daily.game})
             .empty();
}

}  // namespace tickhall::daily
