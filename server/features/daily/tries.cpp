#include "features/daily/tries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/headers.hpp"
#include "games/registry.hpp"
#include "protocol/messages/daily.hpp"

namespace tickhall::daily {
namespace {

constexpr std::string_view records_prefix = "daily-";
constexpr std::string_view day_shape = "0000-00-00";

void check_shape(std::string_view day) {
  const auto fits = [](char given, char wanted) { return wanted == '-' ? given == '-' : given >= '0' && given <= '9'; };
  if (!std::ranges::equal(day, day_shape, fits)) throw Refusal(errors::bad_request, messages::bad_day());
}

}  // namespace

std::string day_of(Moment moment) {
  return to_iso_8601(moment).substr(0, day_shape.size());
}

std::string daily_records(std::string_view day) {
  check_shape(day);
  return std::string(records_prefix).append(day);
}

Moment start_of(std::string_view day) {
  check_shape(day);
  const auto number = [&](std::size_t at, std::size_t digits) {
    return std::stoi(std::string(day.substr(at, digits)));
  };
  const std::chrono::year_month_day date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  if (!date.ok()) throw Refusal(errors::bad_request, messages::bad_day());
  return std::chrono::sys_days(date);
}

const games::Variant& challenge_of(storage::Connection& sql, const games::Game& game, Moment now) {
  const std::vector<std::string>& rotation = game.daily_rotation;
  if (rotation.empty()) return games::variant_of(game, games::daily_id);
  // A day that has had a try keeps its setup, even if an upgrade changes the rotation meanwhile.
  const auto tried = sql.run(R"(SELECT setup FROM matches
                                WHERE id = (SELECT match_id FROM daily_tries WHERE day = $1 AND game = $2 LIMIT 1))",
                             {day_of(now), game.id});
  for (const std::string& id : rotation) {
    const games::Variant& variant = games::variant_of(game, id);
    if (!tried.empty() && tried[0].text("setup") == variant.setup) return variant;
  }
  const auto days = static_cast<std::size_t>(std::chrono::floor<std::chrono::days>(now).time_since_epoch().count());
  return games::variant_of(game, rotation[days % rotation.size()]);
}

void open_daily(storage::Connection& sql, matches::Header header, Epoch server, Moment now) {
  const std::string day = day_of(now);
  const PlayerId& player = header.players.at(0).id;
  if (const std::optional<DailyTry> spent = try_of(sql, player, header.game, day)) {
    throw Refusal(errors::daily_spent, spent->over ? messages::daily_spent() : messages::daily_started(),
                  fmt::format(R"({{"match":"{}"}})", spent->match));
  }
  header.setup = challenge_of(sql, games::game_of(header.game), now).setup;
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
  return DailyTry{rows[0].text("match_id"), rows[0].flag("ended")};
}

}  // namespace tickhall::daily
