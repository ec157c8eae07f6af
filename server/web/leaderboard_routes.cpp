#include <fmt/format.h>

#include "archive/daily.hpp"
#include "games/registry.hpp"
#include "games/visibility.hpp"
#include "leaderboards/histogram.hpp"
#include "leaderboards/ratings.hpp"
#include "library/levels.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

std::string read_by(const Request& request, const games::Game& game) {
  std::string by = query(request, "by").value_or(std::string(game.leaderboards.front()));
  if (std::ranges::count(game.leaderboards, by) == 0) {
    throw Refusal(errors::bad_request, fmt::format("\"by\" must be {}.", fmt::join(game.leaderboards, " or ")));
  }
  return by;
}

bool read_around_me(const Request& request) {
  const std::optional<std::string> around = query(request, "around");
  if (around && *around != "me") throw Refusal(errors::bad_request, "\"around\" can only be me.");
  return around.has_value();
}

bool read_bots(const Request& request) {
  const std::string players = query(request, "players").value_or("people");
  if (players != "people" && players != "bots")
    throw Refusal(errors::bad_request, "\"players\" must be people or bots.");
  return players == "bots";
}

/// Which page, and of whom.
leaderboards::Query read_paging(Site& site, const Request& request) {
  const bool around_me = read_around_me(request);
  const auto login = around_me ? login_of(request, site.players) : login_if_any(request, site.players);
  return {.limit = integer_query(request, "limit", 1, 100).value_or(50),
          .cursor = query(request, "cursor"),
          .viewer = login ? std::optional(login->player.id) : std::nullopt,
          .around_viewer = around_me,
          .bots = read_bots(request)};
}

std::string leaderboard_key_of(storage::Connection& sql, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const games::Variant variant = library::variant_of(sql, game, request.parameters.at(1));
  const std::string records =
      variant.id == games::daily_id
          ? archive::daily_records(query(request, "day").value_or(archive::day_of(current_moment())))
          : games::records_of(variant);
  return leaderboards::leaderboard_key(game.id, records, read_by(request, game));
}

Json describe(const leaderboards::Entry& entry, const Request& request, const leaderboards::Query& asked) {
  const std::vector<std::string>& named = request.parameters;
  games::ViewerFacts viewer{.seated = asked.viewer == entry.player.id};
  if (named.size() > 1) viewer.named_variant = named[1];
  const bool shown = may_see(viewer, {.game = named.at(0), .variant = entry.variant}, games::MatchPart::id);
  return {{"rank", entry.rank},
          {"player", entry.player},
          {"measures", entry.measures},
          {"match", shown ? entry.match : ""},
          {"finished_at", to_iso_8601(entry.finished_at)}};
}

Response page_response(const Request& request, const leaderboards::Query& asked, const leaderboards::Page& page) {
  Json entries = Json::array();
  for (const leaderboards::Entry& entry : page.entries) entries.push_back(describe(entry, request, asked));
  return json_response(200, {{"entries", entries},
                             {"next", page.next ? Json(*page.next) : Json()},
                             {"me", page.own ? describe(*page.own, request, asked) : Json()}});
}

Response show_leaderboard(Site& site, const Request& request) {
  leaderboards::Query wanted = read_paging(site, request);
  wanted.period = period_key(leaderboards::period_named(query(request, "period").value_or("all")), current_moment());
  const leaderboards::Page page = site.database.read([&](storage::Connection& sql) {
    wanted.leaderboard = leaderboard_key_of(sql, request);
    return leaderboards::read_page(sql, wanted);
  });
  return page_response(request, wanted, page);
}

Response show_ratings(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const leaderboards::Query wanted = read_paging(site, request);
  return page_response(request, wanted, site.database.read([&](storage::Connection& sql) {
    return leaderboards::read_ratings(sql, game.id, wanted);
  }));
}

Response show_histogram(Site& site, const Request& request) {
  const std::vector<leaderboards::Bin> counted = site.database.read(
      [&](storage::Connection& sql) { return leaderboards::read_histogram(sql, leaderboard_key_of(sql, request)); });
  Json bins = Json::array();
  for (const auto& [from, to, count] : counted) {
    bins.push_back({{"from", from}, {"to", to}, {"count", count}});
  }
  return json_response(200, {{"bins", bins}});
}

}  // namespace

std::vector<Route> leaderboard_routes() {
  return {
      {"GET", "/leaderboards/{game}/{variant}", &Pools::reads, show_leaderboard},
      {"GET", "/leaderboards/{game}/{variant}/histogram", &Pools::reads, show_histogram},
      {"GET", "/ratings/{game}", &Pools::reads, show_ratings},
  };
}

}  // namespace tickhall::web
