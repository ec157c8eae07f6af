#include "features/tournaments/tournament.hpp"

#include <array>

#include "features/door/visitors.hpp"
#include "features/groups/roles.hpp"
#include "games/registry.hpp"
#include "protocol/messages/tournaments.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;
using storage::Parameter;
using storage::Row;

Refusal unknown_tournament(std::string_view id) {
  return {errors::unknown_tournament, messages::unknown_tournament({.id = id})};
}

Parameter or_null(std::string_view text) {
  return text.empty() ? nullptr : Parameter(text);
}

}  // namespace

std::string_view name_of(Format format) {
  return format == Format::best ? "best" : "rounds";
}

std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 3> names{"upcoming", "running", "over"};
  return names.at(static_cast<std::size_t>(phase));
}

Phase phase_of(const Tournament& tournament, Moment now) {
  if (tournament.closed || now >= tournament.time.end) return Phase::over;
  return now < tournament.time.start ? Phase::upcoming : Phase::running;
}

Tournament read_tournament(Connection& sql, std::string_view id) {
  const storage::Rows rows = sql.run(R"(SELECT tournaments.*, variant, title
                                        FROM tournaments JOIN tournament_variants ON tournament_id = id
                                        WHERE id = $1 ORDER BY position)",
                                     {id});
  if (rows.empty()) throw unknown_tournament(id);
  const Row& row = rows[0];
  Tournament tournament{.id = row.text("id"),
                        .code = row.text("code"),
                        .name = row.text("name"),
                        .format = row.text("format") == name_of(Format::best) ? Format::best : Format::rounds,
                        .game = &games::game_of(row.text("game")),
                        .by = row.text("ranked_by"),
                        .tries = row.integer_if_any("tries"),
                        .seats = row.integer_if_any("seats"),
                        .host = row.text_or_empty("host_id"),
                        .group = row.text_or_empty("group_id"),
                        .listed = row.flag("listed"),
                        .assignment = row.flag("assignment"),
                        .bots = row.flag("bots"),
                        .time = {row.moment("starts_at"), row.moment("ends_at")},
                        .weekly = row.flag("weekly"),
                        .time_zone = row.text("time_zone"),
                        .first_time = {row.moment("first_starts_at"), row.moment("first_ends_at")},
                        .empty_weeks = row.integer("empty_weeks"),
                        .next = row.text_or_empty("next_id"),
                        .closed = !row.is_null("closed_at")};
  for (const Row& each : rows) tournament.variants.push_back({.id = each.text("variant"), .title = each.text("title")});
  return tournament;
}

void insert_tournament(Connection& sql, const Tournament& tournament, std::string_view request_key) {
  sql.send(R"(INSERT INTO tournaments (id, code, name, format, game, ranked_by, tries, seats, host_id, request_key,
                group_id, listed, assignment, starts_at, ends_at, weekly, time_zone, first_starts_at, first_ends_at,
                empty_weeks, bots)
              VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
                $21))",
           {tournament.id,
            tournament.code,
            tournament.name,
            name_of(tournament.format),
            tournament.game->id,
            tournament.by,
            storage::or_null(tournament.tries),
            storage::or_null(tournament.seats),
            tournament.host,
            or_null(request_key),
            or_null(tournament.group),
            tournament.listed,
            tournament.assignment,
            tournament.time.start,
            tournament.time.end,
            tournament.weekly,
            tournament.time_zone,
            tournament.first_time.start,
            tournament.first_time.end,
            tournament.empty_weeks,
            tournament.bots});
  for (std::int64_t position = 0; const games::Variant& variant : tournament.variants) {
    sql.send("INSERT INTO tournament_variants (tournament_id, variant, position, title) VALUES ($1, $2, $3, $4)",
             {tournament.id, variant.id, position++, variant.title});
  }
}

void update_tournament(Connection& sql, const Tournament& tournament) {
  sql.send(R"(UPDATE tournaments SET name = $2, assignment = $3, starts_at = $4, ends_at = $5, weekly = $6,
                time_zone = $7, first_starts_at = $8, first_ends_at = $9 WHERE id = $1)",
           {tournament.id, tournament.name, tournament.assignment, tournament.time.start, tournament.time.end,
            tournament.weekly, tournament.time_zone, tournament.first_time.start, tournament.first_time.end});
}

Access access_to(Connection& sql, const Tournament& tournament, std::string_view player) {
  if (tournament.group.empty()) return !player.empty() && player == tournament.host ? Access::manages : Access::sees;
  // An admin made its link, and only the group knows the id.
  if (player == door::any_projector) return Access::sees;
  const groups::Role role = groups::role_of(sql, tournament.group, player);
  if (role != groups::Role::none) return role == groups::Role::owner ? Access::manages : Access::sees;
  const bool member =
      sql.any("SELECT 1 FROM players JOIN group_members ON player_id = owner_id WHERE id = $1 AND group_id = $2",
              {player, tournament.group});
  return member ? Access::sees : Access::none;
}

Access check_access(Connection& sql, const Tournament& tournament, std::string_view player, Access least) {
  const Access access = access_to(sql, tournament, player);
  if (access == Access::none) throw unknown_tournament(tournament.id);
  if (access < least) throw Refusal(errors::not_host, messages::tournament_not_yours());
  return access;
}

void check_not_over(const Tournament& tournament, Moment now) {
  if (phase_of(tournament, now) == Phase::over) throw Refusal(errors::tournament_over, messages::tournament_is_over());
}

void check_may_appear(Connection& sql, const Tournament& tournament, const PlayerId& player) {
  if (tournament.listed && !groups::may_see_player(sql, "", player)) {
    throw Refusal(errors::cannot_enter, messages::unlisted_cannot_enter());
  }
}

}  // namespace tickhall::tournaments
