#include "app/parts.hpp"

#include "app/features.hpp"
#include "app/link_preview.hpp"
#include "app/monitoring.hpp"
#include "features/door/visitors.hpp"
#include "features/groups/insiders.hpp"
#include "features/shown/seals.hpp"

namespace tickhall::app {
namespace {

storage::Database open_postgres(const Settings& settings) {
  return {*settings.database_url, settings.bus_url ? storage::Tenancy::one_of_several : storage::Tenancy::only_server};
}

std::unique_ptr<cluster::Lease> take_lease(const Settings& settings, storage::Database& database) {
  if (settings.bus_url) return std::make_unique<cluster::Lease>(database, *settings.database_url);
  if (settings.database_url) cluster::hold_alone(database);
  return nullptr;
}

std::vector<http::Route> all_routes(Parts& parts) {
  std::vector<http::Route> routes = monitoring_routes(parts);
  for (http::Route& route : parts.features.routes()) routes.emplace_back(std::move(route)).path.insert(0, "/api/v1");
  return routes;
}

net::SocketCaller identify(const door::Visitor& visitor, lobbies::StartLimits& start_limits) {
  return {visitor.login, visitor.projector, visitor.login && start_limits.look_up(visitor.login->player.id)};
}

}  // namespace

Parts::Parts(Settings chosen, const std::vector<Loop*>& loops)
    : settings(std::move(chosen)),
      folder(settings.database_url ? nullptr : std::make_unique<storage::DataFolder>(settings.data)),
      database(folder ? storage::Database(folder->database_file()) : open_postgres(settings)),
      lease(take_lease(settings, database)),
      archive(database, current_moment,
              {.record = std::bind_front(&FeatureList::on_result, &features),
               .ranked = std::bind_front(&FeatureList::after_result, &features),
               .shown = std::bind_front(&FeatureList::on_showing, &features),
               .started = std::bind_front(&FeatureList::on_start, &features)},
              lease ? lease->epoch() : 0) {
  const auto check_watcher = [this](const matches::Header& match, const PlayerId& player) {
    shown::open_match(database, match, player, games::MatchPart::play);
  };
  const auto is_insider = [this](const matches::Header& match, const PlayerId& player) {
    return database.read([&](storage::Connection& sql) { return groups::is_insider(sql, match, player); });
  };
  shards.emplace(loops, matches::Services{.store = &archive,
                                          .writer = &pools.journals,
                                          .loader = &pools.rebuilds,
                                          .jobs = {&pools.jobs, &pools.searches, &pools.judging, &job_shares,
                                                   [this] { return pools.jobs.waiting() > 0; }},
                                          .charges_viewers = true,
                                          .watch_rules = {check_watcher, is_insider}});
  house_bots.emplace(shards->shard(0), settings.house_bots);
  for (matches::ShardIndex index = 0; index < loops.size(); ++index) sockets.emplace_back(shards->shard(index), topics);

  accounts::Players& players = add_features(*this);
  topics.offer(features.topics());
  router.emplace(settings.http, all_routes(*this),
                 [this](const http::Target& link) { return preview_of(database, archive, link); });
  const auto visitor_of = [this, &players](const http::Request& request) {
    return door::visitor_of(request, settings.http.access, players, database);
  };
  http_services = {
      &settings.http,
      &*router,
      &connections,
      [this](http::Pool wanted) -> Workers& { return *pools.of_routes.at(wanted); },
      [this, visitor_of](const http::Request& request) { return identify(visitor_of(request), start_limits); },
      visitor_of,
      &stopping};
  if (!lease) return;
  cluster = std::make_unique<cluster::Cluster>(
      *settings.bus_url,
      cluster::Cluster::Parts{.lease = lease.get(),
                              .archive = &archive,
                              .shards = &*shards,
                              .house_bots = &*house_bots,
                              .changed = std::bind_front(&sockets::Changes::note, &topics.changes())});
  topics.changes().set_peers(std::bind_front(&cluster::Cluster::announce_change, cluster.get()));
}

}  // namespace tickhall::app
