#include "web/site.hpp"

namespace tickhall::web {

Site::Site(Settings chosen, const std::vector<Loop*>& loops)
    : settings(std::move(chosen)),
      folder(settings.data),
      database(folder.database_file()),
      players(database),
      archive(database, current_moment, [this](const Result& result) {
        tell_sockets([changed = GameVariant(result.game, result.variant)](Switchboard& sockets) {
          sockets.leaderboard_changed(changed);
        });
      }) {
  hall = std::make_unique<matches::Hall>(loops, matches::Services{&archive, &pools.journals, &pools.rebuilds});
  for (matches::ShardIndex index = 0; index < loops.size(); ++index) {
    switchboards.push_back(std::make_unique<Switchboard>(hall->shard(index)));
  }
}

void Site::tell_sockets(const std::function<void(Switchboard&)>& task) {
  for (const auto& switchboard : switchboards) {
    switchboard->shard().loop().post([task, &sockets = *switchboard] { task(sockets); });
  }
}

}  // namespace tickhall::web
