#pragma once

#include <functional>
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

  Routine start(Asker asker, protocol::Start start) override;
  Routine quick(Asker asker, protocol::Quick quick) override { return join_quick(std::move(asker), quick.game, true); }
  Routine rematch(Asker asker, protocol::Rematch rematch) override;
  Routine with_variant(Asker asker, protocol::Follow follow, std::function<void(const games::Variant&)> use) override;

 private:
  /// Unless `counted`, the start limits have admitted it already.
  Routine join_quick(Asker asker, std::string game_id, bool counted);
  void on_missed_lobby(const MatchId& lobby, const matches::MissedLobby& missed);

  /// False if only admit_slowly() can tell.
  [[nodiscard]] bool admit_at_once(const Asker& asker, StartLimits::Wanted& wanted) const;
  OnWorker<void> admit_slowly(const Asker& asker, const StartLimits::Wanted& wanted);
  OnWorker<games::Variant> read_variant(const Asker& asker, const games::Game& game, const std::string& id);
  /// Runs `find`, which may write to the database, on a worker. Throws a Refusal if the asker can be in no more
  /// matches.
  OnWorker<MatchId> find_match(const Asker& asker, const std::function<MatchId()>& find);
  template <typename Result>
  OnWorker<Result> on_worker(const Asker& asker, Workers& workers, std::function<Result()> work);

  // These block.
  void store(const matches::Header& header) const;
  [[nodiscard]] MatchId gather(const Gathering& gathering) const;

  MatchId last_begun(const std::string& key);
  [[nodiscard]] matches::Shard& shard_of(const Asker& asker) const {
    return services_.shards->shard(asker.viewer.shard);
  }

  Services services_;
  /// By key, the quick lobby that last turned a player away. The database hears of its start up to a second later.
  std::unordered_map<std::string, MatchId> last_begun_;
  std::mutex mutex_;
};

}  // namespace tickhall::lobbies
