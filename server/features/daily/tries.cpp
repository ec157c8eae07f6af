#include "features/daily/tries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/headers.hpp"
#include "protocol/messages/daily.hpp"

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
  header.purpose_id = day;
  header.records = daily_records(day);
  archive::store_header(sql, header, server, now);
  sql.run("INSERT INTO daily_tries (day, game, player_id, match_id) VALUES ($1, $2, $3, $4)",
          {day, header.game, player, header.id});
}

std::optional<DailyTry> try_of(storage::Connection& sql, const PlayerId& player, std::string_view game,
                               std::string_view day) {
  const auto rows = sql.run("SELECT match_id, ended FROM daily_tries WHERE day = $1 AND game = $2 AND player_id = $3",
                            {day, game, player});
  if (rows.empty()) return std::nullopt;
  return DailyTry{rows[0].text("match_id"), rows[0].integer("ended") != 0};
}

}  // namespace tickhall::daily
