#include <algorithm>

#include "features/tournaments/feature.hpp"
#include "features/tournaments/rounds.hpp"
#include "features/tournaments/tries.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

using namespace http;
using storage::Connection;

Response show_tournament(Tournaments& feature, const Request& request) {
  const Caller caller = feature.caller_of(request);
  Json answer = {{"now", exact_time(caller.now)}};
  feature.database.read([&](Connection& sql) {
    const Tournament tournament = read_tournament(sql, request.parameters.at(0));
    const Access access = check_access(sql, tournament, caller.player, Access::sees);
    const std::shared_ptr<const Table> table = feature.tables.recent(sql, tournament);
    answer["tournament"] = describe_tournament(sql, tournament, caller, table.get());
    const auto shown =
        std::span(table->entrants).first(shows_standings(tournament, access) ? table->entrants.size() : 0);
    answer["entries"] = describe_entries(tournament, *table, page_of(request, shown, answer));
  });
  return json_response(200, answer);
}

/// With these, each entrant's page tells their rank from the bytes that all get.
Json rungs_of(const Table& table) {
  // A room's ranks are all given. In a larger field, more of them would cost too much for all its followers.
  constexpr std::size_t most_exact = 256;
  constexpr std::size_t most = 64;
  std::vector<std::array<std::int64_t, 3>> all;
  std::optional<Key> last;
  for (std::int64_t rank = 1; const Standing& entrant : table.entrants) {
    if (entrant.key && entrant.key != last) all.push_back({(*entrant.key)[0], (*entrant.key)[1], rank});
    last = entrant.key;
    ++rank;
  }
  if (all.size() <= most_exact) return all;
  Json picked = Json::array();
  for (std::size_t index = 0; index < most; ++index) picked.push_back(all[index * (all.size() - 1) / (most - 1)]);
  return picked;
}

std::string find_best_run(Tournaments& feature, const Tournament& tournament) {
  matches::LiveQuery query{
      .game = std::string(tournament.game->id), .order = matches::LiveQuery::Order::best, .limit = 1};
  for (const storage::Row& row : feature.database.read([&](Connection& sql) {
         return (tournament.format == Format::best ? unfinished_tries : unfinished_rounds)(sql, tournament.id);
       })) {
    query.among.push_back(row.text("match_id"));
  }
  if (query.among.empty()) return "null";
  const std::vector<matches::LiveMatch> live = feature.live_matches(query);
  if (live.empty() || (tournament.listed && live[0].players.at(0).unlisted)) return "null";
  return dump(
      {{"match", live[0].id}, {"player", live[0].players.at(0)}, {"measures", live[0].outcome.seats.at(0).measures}});
}

/// `for_topic` has a large table read afresh, which everybody else then shares.
sockets::Snapshot read_standings(Tournaments& feature, const Request& request, const Caller& caller, bool for_topic) {
  constexpr std::size_t most_entries = 20;
  std::shared_ptr<const Table> table;
  const Tournament tournament = feature.database.read([&](Connection& sql) {
    Tournament found = read_tournament(sql, request.parameters.at(0));
    if (shows_standings(found, access_to(sql, found, caller.player))) {
      table = for_topic ? feature.tables.fresh(sql, found) : feature.tables.recent(sql, found);
    }
    return found;
  });
  if (!table) return {R"({"hidden":true})", subject_of(tournament)};
  const Phase phase = phase_of(tournament, caller.now);
  const auto leaders = std::span(table->entrants).first(std::min(most_entries, table->entrants.size()));
  Json body = {{"name", tournament.name},
               {"phase", name_of(phase)},
               {"final", tournament.closed},
               {"starts_at", exact_time(tournament.time.start)},
               {"ends_at", exact_time(tournament.time.end)},
               {"entrants", table->entrants.size()},
               {"entries", describe_entries(tournament, *table, leaders)},
               {"rungs", rungs_of(*table)},
               {"playing", nullptr}};
  // Rounds go on after the end, and one that is won by default is not announced.
  const bool has_rounds = tournament.format == Format::rounds && phase != Phase::upcoming && !tournament.closed;
  const bool shows_play = (phase == Phase::running || has_rounds) && !tournament.game->spoilers;
  if (!shows_play && !has_rounds) return {dump(body), subject_of(tournament)};
  if (shows_play) {
    body["playing"] =
        read_json(*feature.best_runs.get(tournament.id, 0, [&] { return find_best_run(feature, tournament); }));
  }
  return {dump(body), subject_of(tournament), std::chrono::seconds(1)};
}

Response show_standings(Tournaments& feature, const Request& request) {
  return json_text_response(200, read_standings(feature, request, feature.caller_of(request), false).body);
}

}  // namespace

std::vector<sockets::TopicKind> Tournaments::topics() {
  // With the wait for the next poll, the reading and the sending, a change then takes under a second.
  constexpr std::chrono::milliseconds pause(400);
  const auto read = [this](const Request& request) { return read_standings(*this, request, {}, true); };
  return {{.path = "/tournaments/{id}/standings", .read = read, .pause = pause}};
}

std::vector<Route> standings_routes(Tournaments& feature) {
  return {
      {"GET", "/tournaments/{id}", Pool::reads, with(feature, show_tournament)},
      {"GET", "/tournaments/{id}/standings", Pool::inquiries, with(feature, show_standings)},
  };
}

}  // namespace tickhall::tournaments
