#pragma once

#include <functional>
#include <string>
#include <vector>

#include "archive/progress_buffer.hpp"
#include "lobbies/lobby_store.hpp"
#include "matches/log/store.hpp"
#include "storage/database.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

struct UnfinishedMatch {
  MatchId id;
  std::string game;
  std::string variant;
  std::int64_t seats = 1;
  bool played = true;
};

/// Keeps matches, their logs and their results in the database.
class Archive final : public matches::Store, public lobbies::LobbyStore {
 public:
  /// `on_ranked` hears of each ranked result once it is committed, on the thread that saved it. New matches
  /// are held by `epoch`.
  Archive(storage::Database& database, Calendar calendar, std::function<void(const Result&)> on_ranked,
          Epoch epoch = 0);

  /// From one thread at a time.
  matches::Receipt save(const matches::Batch& batch) override;
  std::optional<matches::StoredMatch> find(const MatchId& match) override;
  /// Throws a Refusal (replay_expired) for a log that was deleted on purpose.
  std::string log_of(const MatchId& match) override;

  games::Variant variant_of(const games::Game& game, std::string_view id) override;
  void open_lobby(const matches::Header& header) override;
  MatchId gather(const lobbies::Gathering& gathering) override;
  void open_daily(matches::Header header) override;

  /// Those that the player can still play in, the newest first.
  std::vector<UnfinishedMatch> unfinished_matches_of(const PlayerId& player);

 private:
  storage::Database* database_;
  Calendar calendar_;
  std::function<void(const Result&)> on_ranked_;
  Epoch epoch_;
  ProgressBuffer buffer_;
};

}  // namespace tickhall::archive
