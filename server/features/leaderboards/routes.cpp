#include "features/accounts/credentials.hpp"
#include "features/daily/tries.hpp"
#include "features/leaderboards/feature.hpp"
#include "features/leaderboards/histogram.hpp"
#include "features/leaderboards/ratings.hpp"
#include "features/library/levels.hpp"
#include "games/registry.hpp"
#include "games/visibility.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/leaderboards.hpp"

namespace tickhall::leaderboards {
namespace {

using namespace http;

std::string read_by(const Request& request, const games::Game& game) {
  std::string by = query(request, "by").value_or(std::string(game.leaderboards.front()));
  if (std::ranges::count(game.leaderboards, by) == 0) {
    MessageValue choices = game.leaderboards.front();
    for (std::size_t index = 1; index < game.leaderboards.size(); ++index) {
      choices = messages::either({.one = choices, .other = game.leaderboards[index]});
    }
    throw Refusal(errors::bad_request, messages::bad_measure({.choices = choices}));
  }
  return by;
}

bool read_around_me(const Request& request) {
  const std::optional<std::string> around = query(request, "around");
  if (around && *around != "me") throw Refusal(errors::bad_request, messages::bad_around());
  return around.has_value();
}

bool read_bots(const Request& request) {
  const std::string players = query(request, "players").value_or("people");
  if (players != "people" && players != "bots") throw Refusal(errors::bad_request, messages::bad_players());
  return players == "bots";
}

/// Which page, and of whom.
Query read_paging(Leaderboards& feature, const Request& request) {
  const bool around_me = read_around_me(request);
  const auto login = around_me ? login_of(request, feature.players) : login_if_any(request, feature.players);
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
      games::purpose_of_variant(variant.id) == games::Purpose::daily
          ? daily::daily_records(query(request, "day").value_or(daily::day_of(current_moment())))
          : games::records_of(variant);
  return leaderboard_key(game.id, records, read_by(request, game));
}

Json describe(const Entry& entry, const Request& request, const Query& asked) {
  const std::vector<std::string>& named = request.parameters;
  games::ViewerFacts viewer{.seated = asked.viewer == entry.player.id};
  if (named.size() > 1) viewer.named_variant = named[1];
  const games::MatchFacts match{.game = named.at(0), .variant = entry.variant};
  const bool shown = may_see(viewer, match, games::MatchPart::id);
  Json described = {{"rank", entry.rank},
                    {"player", entry.player},
                    {"measures", entry.measures},
                    {"match", shown ? entry.match : ""},
                    {"finished_at", to_iso_8601(entry.finished_at)}};
  if (entry.provisional) described["provisional"] = true;
  return described;
}

Response page_response(const Request& request, const Query& asked, const Page& page) {
  Json entries = Json::array();
  for (const Entry& entry : page.entries) entries.push_back(describe(entry, request, asked));
  return json_response(200, {{"entries", entries},
                             {"next", page.next ? Json(*page.next) : Json()},
                             {"me", page.own ? describe(*page.own, request, asked) : Json()}});
}

Response show_leaderboard(Leaderboards& feature, const Request& request) {
  Query wanted = read_paging(feature, request);
  wanted.period = period_key(period_named(query(request, "period").value_or("all")), current_moment());
  const Page page = feature.database.read([&](storage::Connection& sql) {
    wanted.leaderboard = leaderboard_key_of(sql, request);
    return read_page(sql, wanted);
  });
  return page_response(request, wanted, page);
}

Response show_ratings(Leaderboards& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const Query wanted = read_paging(feature, request);
  return page_response(request, wanted, feature.database.read([&](storage::Connection& sql) {
    return read_ratings(sql, game.id, wanted);
  }));
}

/// So that a player who asks right after a result finds it counted. If the database is busy, the chore will do it.
void catch_up(Leaderboards& feature) {
  const std::unique_lock alone(feature.catching_up, std::try_to_lock);
  try {
    if (alone) feature.score_levels(Scoring::fresh, std::chrono::milliseconds(30));
  } catch (const storage::Failure&) {  // NOLINT(bugprone-empty-catch): the page is only a little older.
  }
}

Response show_standings(Leaderboards& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  if (!has_standings(game)) throw Refusal(errors::not_found, messages::no_standings({.game = game.id}));
  const Query wanted = read_paging(feature, request);
  catch_up(feature);
  return page_response(request, wanted, feature.database.read([&](storage::Connection& sql) {
    return read_standings(sql, game.id, wanted);
  }));
}

Response show_histogram(Leaderboards& feature, const Request& request) {
  const std::vector<Bin> counted = feature.database.read(
      [&](storage::Connection& sql) { return read_histogram(sql, leaderboard_key_of(sql, request)); });
  Json bins = Json::array();
  for (const auto& [from, to, count] : counted) {
    bins.push_back({{"from", from}, {"to", to}, {"count", count}});
  }
  return json_response(200, {{"bins", bins}});
}

}  // namespace

std::vector<Route> Leaderboards::routes() {
  return {
      {"GET", "/leaderboards/{game}/{variant}", Pool::reads, with(*this, show_leaderboard)},
      {"GET", "/leaderboards/{game}/{variant}/histogram", Pool::reads, with(*this, show_histogram)},
      {"GET", "/ratings/{game}", Pool::reads, with(*this, show_ratings)},
      {"GET", "/standings/{game}", Pool::reads, with(*this, show_standings)},
  };
}

}  // namespace tickhall::leaderboards
