#include "web/site.hpp"

#include "accounts/name_keys.hpp"
#include "cluster/cluster.hpp"
#include "library/levels.hpp"

namespace tickhall::web {
namespace {

storage::Database open_postgres(const Settings& settings) {
  return {*settings.database_url, settings.bus_url ? storage::Tenancy::one_of_several : storage::Tenancy::only_server};
}

std::unique_ptr<cluster::Lease> take_lease(const Settings& settings, storage::Database& database) {
  if (settings.bus_url) return std::make_unique<cluster::Lease>(database, *settings.database_url);
  if (settings.database_url) cluster::hold_alone(database);
  return nullptr;
}

void tell_followers(Site& site, const cluster::LeaderboardChange& change) {
  tell_sockets(site,
               [change](SocketHandler& sockets) { sockets.followers().note_change({change.game, change.records}); });
}

void announce_result(Site& site, const Result& result) {
  // The daily is followed from one day into the next.
  const cluster::LeaderboardChange change{result.game,
                                          result.variant == games::daily_id ? result.variant : result.records};
  tell_followers(site, change);
  if (site.cluster) site.cluster->leaderboard_changed(change);
}

void join_cluster(Site& site) {
  site.cluster = std::make_unique<cluster::Cluster>(
      *site.settings.bus_url,
      cluster::Cluster::Parts{.lease = site.lease.get(),
                              .shards = site.shards.get(),
                              .house_bots = site.house_bots.get(),
                              .leaderboard_changed = std::bind_front(tell_followers, std::ref(site))});
  for (AddressLimit* limit : {&site.limits.failed_logins, &site.limits.failed_logins_of_a_name}) {
    limit->shared.emplace(site.database, limit->what, limit->allowances.rate());
  }
}

}  // namespace

Site::Site(Settings chosen, const std::vector<Loop*>& loops)
    : settings(std::move(chosen)),
      folder(settings.database_url ? nullptr : std::make_unique<storage::DataFolder>(settings.data)),
      database(folder ? storage::Database(folder->database_file()) : open_postgres(settings)),
      lease(take_lease(settings, database)),
      players(database),
      archive(database, current_moment, std::bind_front(announce_result, std::ref(*this)), lease ? lease->epoch() : 0) {
  accounts::renew_name_keys(database);
  shards = std::make_unique<matches::Shards>(
      loops, matches::Services{.store = &archive,
                               .writer = &pools.journals,
                               .loader = &pools.rebuilds,
                               .jobs = {&pools.judging, &pools.hints, &pools.searches, &job_shares},
                               .charges_viewers = true});
  starter = std::make_unique<lobbies::MatchStarter>(*shards, archive, pools.reads, pools.writes);
  house_bots = std::make_unique<lobbies::HouseBots>(shards->shard(0), settings.house_bots);
  for (matches::ShardIndex index = 0; index < loops.size(); ++index) {
    socket_handlers.push_back(
        std::make_unique<SocketHandler>(shards->shard(index), *starter, start_limits, pools.reads));
  }
  if (lease) join_cluster(*this);
}

Site::~Site() = default;

void tell_sockets(Site& site, const std::function<void(SocketHandler&)>& task) {
  for (const auto& handler : site.socket_handlers) {
    handler->shard().loop().post([task, &sockets = *handler] { task(sockets); });
  }
}

std::vector<matches::LiveMatch> live_matches(Site& site, const matches::LiveQuery& query) {
  if (site.cluster) return site.cluster->live_matches(query);
  site.house_bots->notice_look(query.game);
  return site.shards->live_matches(query);
}

games::Variant variant_of(Site& site, const games::Game& game, std::string_view id) {
  return site.database.read([&](storage::Connection& sql) { return library::variant_of(sql, game, id); });
}

}  // namespace tickhall::web
