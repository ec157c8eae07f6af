#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "lobbies/lobby_store.hpp"
#include "lobbies/matchmaker.hpp"
#include "matches/hall.hpp"

namespace tickhall::lobbies {

/// Shows players into new matches: solo, private, quick, daily or a rematch. Call it on the asker's shard. A Refusal is
/// thrown, or sent to the asker if it comes later.
class Usher {
 public:
  Usher(matches::Hall& hall, LobbyStore& store, Workers& readers, Workers& writers);

  /// Before any shard runs.
  void refer_to(Matchmaker& matchmaker, Workers& referrers) {
    matchmaker_ = &matchmaker;
    referrers_ = &referrers;
  }

  void start(const Asker& asker, const protocol::Start& start);
  void quick(const Asker& asker, const protocol::Quick& quick);
  void rematch(const Asker& asker, const protocol::Rematch& rematch);

  /// Seats the asker on this server, whichever they are on. Any thread may call it.
  void gather_here(const Asker& asker, Gathering gathering);

  /// At once for a built-in variant. One of the library is read first, and `use` is skipped if the asker has gone.
  void with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                    const std::function<void(const games::Variant&)>& use);

  /// Runs `blocking` on a worker, and what it returns on the asker's shard, unless the asker has gone.
  void after(const Asker& asker, Workers& workers, const std::function<Task()>& blocking);

 private:
  void start_daily(const Asker& asker, const games::Game& game, std::size_t seats);
  void store_then_join(const Asker& asker, matches::Header header,
                       const std::function<void(const matches::Header&)>& save);
  void gather(const Asker& asker, Gathering gathering);
  static void guarded(const Asker& asker, matches::Shard& shard, const Task& task);
  matches::Shard& shard_of(const Asker& asker) { return hall_->shard(asker.viewer.shard); }

  matches::Hall* hall_;
  LobbyStore* store_;
  Workers* readers_;
  Workers* writers_;
  /// Null on a server that is alone.
  Matchmaker* matchmaker_ = nullptr;
  Workers* referrers_ = nullptr;
  /// The lobby in which those who ask for the same thing meet. By shard, and each only touched there.
  std::vector<std::unordered_map<std::string, MatchId>> gatherings_;
};

}  // namespace tickhall::lobbies
