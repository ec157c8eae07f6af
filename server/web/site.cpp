#include "web/site.hpp"

namespace tickhall::web {

std::vector<const WorkerPool*> all_of(const Pools& pools) {
  return {&pools.journals, &pools.rebuilds,   &pools.reads, &pools.writes,  &pools.judging,  &pools.hints,
          &pools.searches, &pools.monitoring, &pools.files, &pools.replays, &pools.passwords};
}

Site::Site(Settings chosen, const std::vector<Loop*>& loops)
    : settings(std::move(chosen)),
      folder(settings.data),
      database(folder.database_file()),
      players(database),
      archive(database, current_moment, [this](const Result& result) {
        tell_sockets(*this, [changed = GameVariant(result.game, result.variant)](Switchboard& sockets) {
          sockets.leaderboard_changed(changed);
        });
      }) {
  hall = std::make_unique<matches::Hall>(
      loops, matches::Services{.store = &archive,
                               .writer = &pools.journals,
                               .loader = &pools.rebuilds,
                               .jobs = {&pools.judging, &pools.hints, &pools.searches, &job_shares},
                               .charges_viewers = true});
  usher = std::make_unique<lobbies::Usher>(*hall, archive, pools.reads, pools.writes);
  house_bots = std::make_unique<lobbies::HouseBots>(hall->shard(0), settings.house_bots);
  for (matches::ShardIndex index = 0; index < loops.size(); ++index) {
    switchboards.push_back(std::make_unique<Switchboard>(hall->shard(index), *usher, start_limits, pools.reads));
  }
}

void tell_sockets(Site& site, const std::function<void(Switchboard&)>& task) {
  for (const auto& switchboard : site.switchboards) {
    switchboard->shard().loop().post([task, &sockets = *switchboard] { task(sockets); });
  }
}

games::Variant variant_of(Site& site, const games::Game& game, std::string_view id) {
  return site.archive.variant_of(game, id);
}

}  // namespace tickhall::web
