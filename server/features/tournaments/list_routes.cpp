#include <fmt/core.h>

#include "features/accounts/credentials.hpp"
#include "features/groups/roles.hpp"
#include "features/tournaments/entrants.hpp"
#include "features/tournaments/feature.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::tournaments {
namespace {

using namespace http;
using storage::Connection;

// Conditions on a row of `tournaments`, in which $1 is the group or the caller.
constexpr std::string_view is_listed = R"(listed = 1
    AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = host_id AND banned <> 0 AND players.id <> $1))";
constexpr std::string_view is_the_groups = "group_id = $1";
constexpr std::string_view is_the_callers = R"(id IN (
    SELECT id FROM tournaments WHERE host_id = $1 AND group_id IS NULL
    UNION SELECT id FROM entrants JOIN tournaments ON id = tournament_id
      WHERE player_id = $1 AND state = 'entered' AND group_id IS NULL
    UNION SELECT id FROM group_members JOIN tournaments USING (group_id) WHERE player_id = $1))";

Refusal bad_list_query(std::string_view name, std::string_view text) {
  return {errors::bad_request, messages::bad_tournament_list({.name = name, .text = text})};
}

/// $2 is now.
std::string_view condition_of_phase(const std::optional<std::string>& phase) {
  if (!phase) return "ends_at > $2";
  if (phase == name_of(Phase::upcoming)) return "ends_at > $2 AND starts_at > $2";
  if (phase == name_of(Phase::running)) return "ends_at > $2 AND starts_at <= $2";
  if (phase == name_of(Phase::over)) return "ends_at <= $2";
  throw bad_list_query("phase", *phase);
}

/// One more than a page, if there are so many. A cursor is the end and the id of the last one that was given.
storage::Rows ids_of_page(Connection& sql, const Request& request, std::string_view condition, std::string_view whose,
                          Moment now) {
  const std::optional<std::string> phase = query(request, "phase");
  const bool backwards = phase == name_of(Phase::over);
  const std::string cursor = query(request, "cursor").value_or(fmt::format("{}.0", backwards ? largest_integer : 0));
  const std::vector<std::string_view> parts = split(cursor, '.');
  const auto last_end = parts.size() == 2 ? parse_integer(parts[0], 0, largest_integer) : std::nullopt;
  if (!last_end) throw Refusal(errors::bad_request, messages::bad_tournament_cursor());
  return sql.run(fmt::format(R"(SELECT id, ends_at FROM tournaments WHERE {0} AND {1} AND (ends_at, id) {2} ($3, $4)
                                ORDER BY ends_at {3}, id {3} LIMIT $5)",
                             condition, condition_of_phase(phase), backwards ? "<" : ">", backwards ? "DESC" : "ASC"),
                 {whose, now, *last_end, parts[1], page_limit(request) + 1});
}

Response list_tournaments(Tournaments& feature, const Request& request) {
  const std::optional<std::string> group = query(request, "group");
  const std::string whose = query(request, "whose").value_or("listed");
  if (whose != "listed" && whose != "mine") throw bad_list_query("whose", whose);
  const bool own = group || whose == "mine";
  const Caller caller = own ? Caller{login_of(request, feature.players).player.id} : feature.caller_of(request);
  std::string_view condition = own ? is_the_callers : is_listed;
  if (group) condition = is_the_groups;

  Json answer = {{"tournaments", Json::array()}, {"now", exact_time(caller.now)}, {"next", nullptr}};
  feature.database.read([&](Connection& sql) {
    if (group) groups::check_role(sql, *group, caller.player, groups::Role::member);
    storage::Rows rows = ids_of_page(sql, request, condition, group.value_or(caller.player), caller.now);
    if (std::ssize(rows) > page_limit(request)) {
      rows.pop_back();
      answer["next"] = fmt::format("{}.{}", rows.back().integer("ends_at"), rows.back().text("id"));
    }
    for (const storage::Row& row : rows) {
      const Tournament tournament = read_tournament(sql, row.text("id"));
      const bool has_part =
          phase_of(tournament, caller.now) != Phase::over && !state_in(sql, tournament.id, caller.player).empty();
      const std::shared_ptr<const Table> table = has_part ? feature.tables.recent(sql, tournament) : nullptr;
      answer["tournaments"].push_back(describe_tournament(sql, tournament, caller, table.get()));
    }
  });
  return json_response(200, answer);
}

}  // namespace

std::vector<Route> list_routes(Tournaments& feature) {
  return {{"GET", "/tournaments", Pool::reads, with(feature, list_tournaments)}};
}

}  // namespace tickhall::tournaments
