#include "app/features.hpp"

#include <all_features.hpp>
#include <nlohmann/json.hpp>

#include "app/monitoring.hpp"

namespace tickhall::app {
namespace {

std::vector<matches::LiveMatch> live_matches(Parts& parts, const matches::LiveQuery& query) {
  if (parts.cluster) return parts.cluster->live_matches(query);
  if (query.among.empty() && !query.for_admin) parts.house_bots->notice_look(query.game);
  return parts.shards->live_matches(query);
}

std::optional<archive::BufferedProgress> tail_of(Parts& parts, const MatchId& match) {
  return parts.cluster ? parts.cluster->tail_of(match) : parts.archive.tail_of(match);
}

}  // namespace

accounts::Players& add_features(Parts& parts) {
  FeatureList& features = parts.features;
  storage::Database& database = parts.database;
  const http::Settings& http = parts.settings.http;
  const TellMatch tell_match = [&parts](matches::Request request) { parts.shards->post(std::move(request)); };
  const matches::LiveMatches list_live = std::bind_front(live_matches, std::ref(parts));
  const Task check_room = [&parts] { parts.connections.check_room_for_newcomer(); };
  const lobbies::MatchStarter::Services starting{&database,           &parts.archive,       &*parts.shards,
                                                 &parts.start_limits, &parts.pools.lookups, &parts.pools.writes};

  // Hooks and sweeps run in this order.
  auto& accounts =
      features.add<accounts::Accounts>(database, http, features, parts.sockets, check_room, parts.lease != nullptr);
  accounts::Players& players = accounts.players;
  features.add<pace::PaceRule>(parts.settings.any_pace);
  features.add<shown::Shown>(database, players, parts.archive);
  features.add<groups::Groups>(accounts);
  features.add<leaderboards::Leaderboards>(database, players, parts.topics.changes());
  features.add<ratings::Ratings>(database, players);
  features.add<history::History>(database, players, parts.archive, tell_match, features, tournaments::is_in_tournament);
  auto& library = features.add<library::Library>(database, players, leaderboards::bests_of);
  features.add<solution_files::SolutionFiles>(library, features);
  features.add<catalogue::Catalogue>(database, players);
  features.add<editor::Editor>(players);
  features.add<profiles::Profiles>(database, players);
  features.add<daily::Daily>(database, players, tell_match);
  auto& lobbies = features.add<lobbies::Lobbies>(database, players, http, starting, parts.sockets);
  features.add<watching::Watching>(database, players, parts.archive, list_live);
  features.add<stakes::Stakes>(database, players, parts.archive, list_live, std::bind_front(tail_of, std::ref(parts)));
  features.add<tournaments::Tournaments>(database, players, parts.topics.changes(), tell_match, list_live,
                                         lobbies.wrong_codes, parts.sockets);
  features.add<highlights::Highlights>(database, parts.topics.changes());
  features.add<words::Words>(database, players);
  features.add<reviews::Reviews>(database, parts.archive, parts.settings.any_pace);
  features.add<single_sign_on::SingleSignOn>(accounts, parts.settings.provider,
                                             [&parts] { return parts.stopping.load(); });
  features.add<webhooks::Webhooks>(database, http, parts.settings.webhook);
  features.add<door::Door>(database, players);
  const admin::Admin::Views views{[&parts] { return health_of(parts); }, list_live};
  features.add<admin::Admin>(accounts, parts.archive, views);
  features.add<reports::Reports>(database, players, accounts.notices);
  return players;
}

}  // namespace tickhall::app
