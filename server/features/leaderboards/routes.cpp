#include <fmt/format.h>

#include "features/accounts/credentials.hpp"
#include "features/daily/tries.hpp"
#include "features/groups/roles.hpp"
#include "features/leaderboards/feature.hpp"
#include "features/leaderboards/histogram.hpp"
#include "features/leaderboards/ratings.hpp"
#include "features/library/levels.hpp"
#include "games/registry.hpp"
#include "games/visibility.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/leaderboards.hpp"
#include "sockets/followers.hpp"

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

/// Empty for the whole hall. A topic has no login, and so can have no group.
std::string read_group(Leaderboards& feature, const Request& request) {
  const std::optional<std::string> group = query(request, "group");
  if (!group) return "";
  const PlayerId viewer = login_of(request, feature.players).player.id;
  feature.database.read(
      [&](storage::Connection& sql) { groups::check_role(sql, *group, viewer, groups::Role::member); });
  return *group;
}

/// Which page, and of whom.
Query read_paging(Leaderboards& feature, const Request& request) {
  const bool around_me = read_around_me(request);
  const auto login = around_me ? login_of(request, feature.players) : login_if_any(request, feature.players);
  return {.limit = page_limit(request),
          .cursor = query(request, "cursor"),
          .viewer = login ? std::optional(login->player.id) : std::nullopt,
          .around_viewer = around_me,
          .bots = read_bots(request),
          .group = read_group(feature, request)};
}

/// A leaderboard, a game's ratings or its standings.
struct List {
  /// Of its changes.
  std::string subject;
  std::string leaderboard;
  std::string period;
  std::function<Page(storage::Connection&, const Query&)> read;
};

List results_list(Leaderboards& feature, const Request& request) {
  const std::string period = period_key(period_named(query(request, "period").value_or("all")), current_moment());
  const games::Game& game = games::game_of(request.parameters.at(0));
  const std::string& id = request.parameters.at(1);
  const games::Variant variant =
      needs_no_library(game, id) ? games::variant_of(game, id) : library::variant_of(feature.database, game, id);
  const std::string records =
      games::purpose_of_variant(variant.id) == games::Purpose::daily
          ? daily::daily_records(query(request, "day").value_or(daily::day_of(current_moment())))
          : games::records_of(variant);
  return {sockets::leaderboards_subject(game.id, variant.id, records),
          leaderboard_key(game.id, records, read_by(request, game)), period, read_page};
}

List ratings_list(Leaderboards& /*feature*/, const Request& request) {
  const std::string_view game = games::game_of(request.parameters.at(0)).id;
  return {.subject = ratings_key(game),
          .read = [game](storage::Connection& sql, const Query& asked) { return read_ratings(sql, game, asked); }};
}

List standings_list(Leaderboards& /*feature*/, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  if (!has_standings(game)) throw Refusal(errors::not_found, messages::no_standings({.game = game.id}));
  return {.subject = standings_key(game.id), .read = [&game](storage::Connection& sql, const Query& asked) {
            return read_standings(sql, game.id, asked);
          }};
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
  if (entry.player.unlisted && asked.group.empty()) described["unlisted"] = true;
  return described;
}

std::string page_fields(const Request& request, const Query& asked, const Page& page) {
  Json entries = Json::array();
  for (const Entry& entry : page.entries) entries.push_back(describe(entry, request, asked));
  return fmt::format(R"("entries":{},"next":{})", dump(entries), dump(page.next ? Json(*page.next) : Json()));
}

/// Many who ask for the same page share it, and only their own entries are read for each.
std::string page_body(Leaderboards& feature, const Request& request, const List& list) {
  Query asked = read_paging(feature, request);
  asked.leaderboard = list.leaderboard;
  asked.period = list.period;
  const auto read = [&](const Query& wanted) {
    return feature.database.read([&](storage::Connection& sql) { return list.read(sql, wanted); });
  };
  const auto body = [&](const std::string& fields, const std::optional<Entry>& own) {
    return fmt::format(R"({{{},"me":{}}})", fields, dump(own ? describe(*own, request, asked) : Json()));
  };
  if (asked.around_viewer || !asked.group.empty()) {
    const Page page = read(asked);
    return body(page_fields(request, asked, page), page.own);
  }

  Query of_stranger = asked;
  of_stranger.viewer.reset();
  const std::string question =
      fmt::format("{} {} {} {} {} {} {}", list.subject, list.leaderboard, list.period, request.parameters.back(),
                  asked.bots, asked.limit, asked.cursor ? "after " + *asked.cursor : "");
  const auto shared = feature.pages.get(question, feature.changes.latest(sockets::Changes::slot_of(list.subject)), [&] {
    const Page page = read(of_stranger);
    return PublicPage{page, page_fields(request, of_stranger, page)};
  });
  if (!asked.viewer) return body(shared->fields, std::nullopt);
  for (const Entry& entry : shared->page.entries) {
    if (entry.player.id == *asked.viewer) return body(page_fields(request, asked, shared->page), entry);
  }
  asked.limit = 0;
  return body(shared->fields, read(asked).own);
}

using FindList = List (*)(Leaderboards&, const Request&);

template <FindList Find>
Response show_list(Leaderboards& feature, const Request& request) {
  return json_text_response(200, page_body(feature, request, Find(feature, request)));
}

sockets::TopicKind list_topic(Leaderboards& feature, std::string path, FindList find) {
  return {std::move(path), [&feature, find](const Request& request) {
            const List list = find(feature, request);
            return sockets::Snapshot{page_body(feature, request, list), list.subject};
          }};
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
  catch_up(feature);
  return show_list<standings_list>(feature, request);
}

/// The first key of a result that has `from` in the leaderboard's first measure.
std::int64_t read_from(const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const std::optional<std::int64_t> from = integer_query(request, "from", 0, largest_integer);
  if (!from) return largest_integer;
  Measures measures;
  for (const games::Measure& measure : game.measures) measures[std::string(measure.id)] = *from;
  return games::sort_key(game, read_by(request, game), measures)[0];
}

sockets::Snapshot ladder_of(Leaderboards& feature, const Request& request) {
  const List list = results_list(feature, request);
  const Query asked{.leaderboard = list.leaderboard,
                    .period = list.period,
                    .bots = read_bots(request),
                    .group = read_group(feature, request)};
  const std::int64_t from = read_from(request);
  const auto read = [&] {
    const Ladder ladder =
        feature.database.read([&](storage::Connection& sql) { return read_ladder(sql, asked, from); });
    Json rungs = Json::array();
    for (const Entry& rung : ladder.rungs) {
      rungs.push_back({{"player", rung.player}, {"measures", rung.measures}, {"ahead", rung.rank}});
    }
    return dump({{"rungs", rungs}, {"record", ladder.record ? describe(*ladder.record, request, asked) : Json()}});
  };
  if (!asked.group.empty()) return {read(), list.subject};
  const std::string question =
      fmt::format("{} {} {} {} {}", list.leaderboard, list.period, request.parameters.back(), asked.bots, from);
  const auto version = feature.changes.latest(sockets::Changes::slot_of(list.subject));
  return {*feature.ladders.get(question, version, read), list.subject};
}

Response show_ladder(Leaderboards& feature, const Request& request) {
  return json_text_response(200, ladder_of(feature, request).body);
}

Response show_histogram(Leaderboards& feature, const Request& request) {
  const Query asked{.leaderboard = results_list(feature, request).leaderboard,
                    .period = "all",
                    .group = read_group(feature, request)};
  const std::vector<Bin> counted = feature.database.read([&](storage::Connection& sql) {
    return asked.group.empty() ? read_histogram(sql, asked.leaderboard) : read_group_histogram(sql, asked);
  });
  Json bins = Json::array();
  for (const auto& [from, to, count] : counted) {
    bins.push_back({{"from", from}, {"to", to}, {"count", count}});
  }
  return json_response(200, {{"bins", bins}});
}

}  // namespace

std::vector<Route> Leaderboards::routes() {
  return {
      {"GET", "/leaderboards/{game}/{variant}", Pool::reads, with(*this, show_list<results_list>)},
      {"GET", "/leaderboards/{game}/{variant}/histogram", Pool::reads, with(*this, show_histogram)},
      {"GET", "/leaderboards/{game}/{variant}/ladder", Pool::reads, with(*this, show_ladder)},
      {"GET", "/ratings/{game}", Pool::reads, with(*this, show_list<ratings_list>)},
      {"GET", "/standings/{game}", Pool::reads, with(*this, show_standings)},
  };
}

std::vector<sockets::TopicKind> Leaderboards::topics() {
  return {list_topic(*this, "/leaderboards/{game}/{variant}", results_list),
          {"/leaderboards/{game}/{variant}/ladder", std::bind_front(ladder_of, std::ref(*this))},
          list_topic(*this, "/ratings/{game}", ratings_list),
          list_topic(*this, "/standings/{game}", standings_list)};
}

}  // namespace tickhall::leaderboards
