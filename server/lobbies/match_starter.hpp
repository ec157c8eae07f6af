#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "lobbies/lobby_store.hpp"
#include "matches/hosting/shards.hpp"

namespace tickhall::lobbies {

struct Asker {
  matches::ViewerId viewer;
  /// Null without a login.
  std::shared_ptr<const Player> player;
};

/// Shows players into new matches: solo, private, quick, daily or a rematch. Call it on the asker's shard. A Refusal is
/// thrown, or sent to the asker if it comes later.
class MatchStarter {
 public:
  MatchStarter(matches::Shards& shards, LobbyStore& store, Workers& readers, Workers& writers);

  void start(const Asker& asker, const protocol::Start& start);
  void quick(const Asker& asker, const protocol::Quick& quick);
  void rematch(const Asker& asker, const protocol::Rematch& rematch);

  /// At once for a built-in variant. One of the library is read first, and `use` is skipped if the asker has gone.
  void with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                    const std::function<void(const games::Variant&)>& use);

  /// Runs `blocking` on a worker, and what it returns on the asker's shard, unless the asker has gone.
  void after(const Asker& asker, Workers& workers, const std::function<Task()>& blocking);

 private:
  void start_daily(const Asker& asker, const games::Game& game, std::size_t seats);
  void store_then_join(const Asker& asker, matches::Header header,
                       const std::function<void(const matches::Header&)>& save);
  void on_missed_lobby(const MatchId& lobby, const matches::MissedLobby& missed);
  /// `find` runs on a worker.
  void find_then_join(const Asker& asker, const protocol::Join& join, const std::function<MatchId()>& find);
  MatchId last_begun(const std::string& key);
  static void guarded(const Asker& asker, matches::Shard& shard, const Task& task);
  matches::Shard& shard_of(const Asker& asker) { return shards_->shard(asker.viewer.shard); }

  matches::Shards* shards_;
  LobbyStore* store_;
  Workers* readers_;
  Workers* writers_;
  /// By key, the quick lobby that last turned a player away. The database hears of its start up to a second later.
  std::unordered_map<std::string, MatchId> last_begun_;
  std::mutex mutex_;
};

}  // namespace tickhall::lobbies
