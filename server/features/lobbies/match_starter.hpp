#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "features/lobbies/gatherings.hpp"
#include "features/lobbies/start_limits.hpp"
#include "matches/hosting/shards.hpp"
#include "sockets/start_handler.hpp"

namespace tickhall::lobbies {

using sockets::Asker;

/// Puts players into new matches: solo, private, quick, daily or a rematch.
class MatchStarter final : public sockets::StartHandler {
 public:
  struct Services {
    storage::Database* database = nullptr;
    archive::Archive* archive = nullptr;
    matches::Shards* shards = nullptr;
    StartLimits* limits = nullptr;
    Workers* readers = nullptr;
    Workers* writers = nullptr;
  };

  explicit MatchStarter(const Services& services);

  void start(const Asker& asker, const protocol::Start& start) override;
  void quick(const Asker& asker, const protocol::Quick& quick) override;
  void rematch(const Asker& asker, const protocol::Rematch& rematch) override;
  void with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                    const std::function<void(const games::Variant&)>& use) override;

 private:
  void if_allowed(const Asker& asker, StartLimits::Wanted wanted, const Task& next);
  void start_now(const Asker& asker, const protocol::Start& start);
  void quick_now(const Asker& asker, const protocol::Quick& quick);
  void rematch_now(const Asker& asker, const protocol::Rematch& rematch);
  /// Runs `blocking` on a worker, and what it returns on the asker's shard, unless the asker has gone.
  void after(const Asker& asker, Workers& workers, const std::function<Task()>& blocking);
  /// It blocks.
  MatchId gather(const Gathering& gathering) const;
  void start_daily(const Asker& asker, const games::Game& game, std::size_t seats);
  void store_then_join(const Asker& asker, matches::Header header,
                       const std::function<void(storage::Connection&, const matches::Header&)>& save);
  void on_missed_lobby(const MatchId& lobby, const matches::MissedLobby& missed);
  /// `find` runs on a worker.
  void find_then_join(const Asker& asker, const protocol::Join& join, const std::function<MatchId()>& find);
  MatchId last_begun(const std::string& key);
  static void guarded(const Asker& asker, matches::Shard& shard, const Task& task);
  matches::Shard& shard_of(const Asker& asker) { return services_.shards->shard(asker.viewer.shard); }

  Services services_;
  /// By key, the quick lobby that last turned a player away. The database hears of its start up to a second later.
  std::unordered_map<std::string, MatchId> last_begun_;
  std::mutex mutex_;
};

}  // namespace tickhall::lobbies
