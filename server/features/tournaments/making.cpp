#include "features/tournaments/making.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "features/accounts/names.hpp"
#include "features/accounts/rude_words.hpp"
#include "features/groups/roles.hpp"
#include "features/library/levels.hpp"
#include "games/registry.hpp"
#include "matches/log/header.hpp"
#include "protocol/messages/tournaments.hpp"
#include "support/crypto.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

[[noreturn]] void refuse_plan(const Message& why) {
  throw Refusal(errors::bad_request, why);
}

Format format_field(const Fields& body) {
  for (const Format format : {Format::best, Format::rounds}) {
    if (body.text("format") == name_of(format)) return format;
  }
  refuse_plan(messages::bad_tournament_format({.format = body.text("format")}));
}

std::vector<games::Variant> variants_field(Connection& sql, const games::Game& game, const Fields& body) {
  constexpr std::size_t most = 20;
  const std::vector<std::string> ids = body.texts("variants");
  if (ids.empty() || ids.size() > most) refuse_plan(messages::tournament_variant_count({.most = most}));
  std::vector<games::Variant> variants;
  for (const std::string& id : ids) {
    if (id == games::daily_id) refuse_plan(messages::tournament_variant_daily());
    if (std::ranges::count(ids, id) > 1) refuse_plan(messages::tournament_variant_twice({.id = id}));
    variants.push_back(library::variant_of(sql, game, id));
  }
  return variants;
}

void refuse_field(const Fields& body, std::string_view field, Format format) {
  if (body.has(field))
    refuse_plan(messages::tournament_field_not_for_format({.field = field, .format = name_of(format)}));
}

void read_rules_of_best(Tournament& tournament, const Fields& body) {
  constexpr std::int64_t most_tries = 1000;
  refuse_field(body, "seats", Format::best);
  for (const games::Variant& variant : tournament.variants) {
    if (variant.shared) refuse_plan(messages::tournament_variant_not_solo({.id = variant.id}));
  }
  if (body.has("tries")) tournament.tries = body.integer("tries", 1, most_tries);
  if (body.has("by")) tournament.by = body.text("by");
  if (std::ranges::count(tournament.game->leaderboards, tournament.by) == 0) {
    refuse_plan(messages::bad_tournament_measure({.by = tournament.by}));
  }
}

void read_rules_of_rounds(Tournament& tournament, const Fields& body) {
  refuse_field(body, "tries", Format::rounds);
  refuse_field(body, "by", Format::rounds);
  const std::int64_t seats =
      body.has("seats") ? body.integer("seats", 2, most_seats_if_large) : std::int64_t{most_seats};
  for (const games::Variant& variant : tournament.variants) {
    matches::check_seats(*tournament.game, {.variant = variant.id, .seats = static_cast<std::size_t>(seats)});
  }
  tournament.seats = seats;
}

void check_span(const Span& time, Moment now) {
  constexpr std::chrono::days longest(92);
  constexpr std::chrono::days furthest(366);
  if (time.end <= now) refuse_plan(messages::tournament_ends_in_past());
  if (time.start > now + furthest) refuse_plan(messages::tournament_too_far_ahead({.days = furthest.count()}));
  if (time.end - time.start > longest) refuse_plan(messages::tournament_too_long({.days = longest.count()}));
}

/// A start that has passed is taken for now, but later weeks go by the one that was asked for.
void read_span(Tournament& tournament, const Fields& body, Moment now) {
  Span time = tournament.time;
  if (body.has("starts_at")) time.start = time_field(body, "starts_at");
  if (body.has("ends_at")) time.end = time_field(body, "ends_at");
  if (time == tournament.time) return;
  const bool started = phase_of(tournament, now) == Phase::running;
  if (started && time.start != tournament.time.start) refuse_plan(messages::tournament_has_started());
  if (time.end <= time.start) refuse_plan(messages::tournament_ends_before_start());
  check_span(time, now);
  // To start a weekly one now, or to let it run for longer, is meant for this week only.
  if (!tournament.weekly || time.start > now + std::chrono::minutes(1)) {
    tournament.first_time = time;
  } else if (!started) {
    tournament.first_time = tournament.time;
  }
  tournament.time = {started ? time.start : std::max(time.start, now), time.end};
}

/// All that can also be changed later.
void read_settings(Connection& sql, Tournament& tournament, const Fields& body, Moment now) {
  constexpr int longest_name = 60;
  // A week is an hour longer when summer time ends.
  constexpr auto longest_week = std::chrono::weeks(1) + std::chrono::hours(1);
  if (body.has("name")) {
    tournament.name = accounts::tidy_title(body.text("name"), longest_name);
    accounts::check_words(sql, tournament.name);
  }
  read_span(tournament, body, now);
  if (body.has("assignment")) tournament.assignment = body.flag("assignment");
  if (tournament.assignment && tournament.group.empty()) refuse_plan(messages::assignment_needs_group());
  if (body.has("weekly")) tournament.weekly = body.flag("weekly");
  if (tournament.weekly && tournament.first_time.end - tournament.first_time.start > longest_week) {
    refuse_plan(messages::weekly_tournament_too_long());
  }
  if (body.has("time_zone")) tournament.time_zone = body.text("time_zone");
  check_time_zone(tournament.time_zone);
}

void read_audience(Connection& sql, Tournament& tournament, const Fields& body) {
  tournament.listed = body.flag_or("listed", false);
  tournament.bots = body.flag_or("bots", false);
  check_may_appear(sql, tournament, tournament.host);
  if (!body.has("group")) return;
  if (tournament.listed) refuse_plan(messages::group_tournament_listed());
  tournament.group = body.text("group");
  groups::check_role(sql, tournament.group, tournament.host, groups::Role::owner);
}

void check_room_for(Connection& sql, const Tournament& tournament, Moment now) {
  constexpr std::int64_t most = 50;
  constexpr std::int64_t most_listed = 5;
  const storage::Row hosted =
      sql.row(R"(SELECT count(*) AS all_kinds, coalesce(sum(listed), 0) AS listed FROM tournaments
                                         WHERE host_id = $1 AND (ends_at > $2 OR (weekly = 1 AND closed_at IS NULL)))",
              {tournament.host, now});
  if (hosted.integer("all_kinds") >= most) {
    throw Refusal(errors::too_many_tournaments, messages::too_many_tournaments({.most = most}));
  }
  if (tournament.listed && hosted.integer("listed") >= most_listed) {
    throw Refusal(errors::too_many_tournaments, messages::too_many_listed_tournaments({.most = most_listed}));
  }
}

/// Eight digits, so that it is never a lobby's or a group's. A spent code is not given out again.
std::string unused_code(Connection& sql) {
  for (;;) {
    std::string code = fmt::format("{:08}", random_below(100'000'000));
    if (!sql.any("SELECT 1 FROM tournaments WHERE code = $1 LIMIT 1", {code})) return code;
  }
}

}  // namespace

TournamentId make_tournament(Connection& sql, const PlayerId& host, const Fields& body, Moment now) {
  constexpr std::size_t longest_key = 64;
  const std::string key = body.text_or("key", "");
  if (key.size() > longest_key) refuse_plan(messages::tournament_key_too_long({.most = longest_key}));
  const storage::Rows made = sql.run("SELECT id FROM tournaments WHERE host_id = $1 AND request_key = $2", {host, key});
  if (!made.empty()) return made[0].text();

  Tournament tournament{.id = random_id(),
                        .code = unused_code(sql),
                        .name = body.text("name"),
                        .format = format_field(body),
                        .game = &games::game_of(body.text("game")),
                        .host = host};
  tournament.by = tournament.game->leaderboards.front();
  tournament.variants = variants_field(sql, *tournament.game, body);
  (tournament.format == Format::best ? read_rules_of_best : read_rules_of_rounds)(tournament, body);
  read_audience(sql, tournament, body);
  static_cast<void>(body.text("ends_at"));  // It may be left out only of a change.
  tournament.time = {now, Moment::min()};
  read_settings(sql, tournament, body, now);
  check_room_for(sql, tournament, now);
  insert_tournament(sql, tournament, key);
  return tournament.id;
}

void change_tournament(Connection& sql, Tournament tournament, const Fields& body, Moment now) {
  // An assignment's standings can still be shown afterwards.
  if (body.has("starts_at") || body.has("ends_at") || body.has("weekly")) check_not_over(tournament, now);
  read_settings(sql, tournament, body, now);
  update_tournament(sql, tournament);
}

void end_early(Connection& sql, Tournament tournament, Moment now) {
  const Phase phase = phase_of(tournament, now);
  if (phase == Phase::upcoming) refuse_plan(messages::tournament_not_started());
  if (phase == Phase::over) return;
  tournament.time.end = now;
  update_tournament(sql, tournament);
}

}  // namespace tickhall::tournaments
