#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "archive/progress_buffer.hpp"
#include "archive/results.hpp"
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
class Archive final : public matches::Store {
 public:
  struct Listener {
    /// Inside the transaction of each result.
    RecordResult record = [](storage::Connection&, const NewResult&) {};
    /// Once a ranked result is committed, on the thread that saved it.
    std::function<void(const Result&)> ranked = [](const Result&) {};
    /// Inside the transaction of each showing, before its match's result.
    std::function<void(storage::Connection&, const MatchId&, const matches::Showing&, Moment)> shown =
        [](storage::Connection&, const MatchId&, const matches::Showing&, Moment) {};
    /// Inside the transaction that stores a player's solo match, with the time of its start.
    std::function<void(storage::Connection&, const matches::Header&, Moment)> started =
        [](storage::Connection&, const matches::Header&, Moment) {};
  };

  /// New matches are held by `epoch`.
  Archive(storage::Database& database, Calendar calendar, Listener listener, Epoch epoch = 0);

  [[nodiscard]] Epoch epoch() const { return epoch_; }

  matches::SaveReport save(const matches::Batch& batch) override;
  std::optional<matches::StoredMatch> find(const MatchId& match) override;
  /// Throws a Refusal (replay_expired) for a log that was deleted on purpose.
  matches::LogPiece log_after(const MatchId& match, std::int64_t entries) override;

  /// The newest progress of a match that this server runs. Other servers cannot read it in the database.
  [[nodiscard]] std::optional<BufferedProgress> tail_of(const MatchId& match) const { return buffer_.find(match); }
  /// As log_after(), with a tail that was asked for earlier, perhaps of another server.
  matches::LogPiece log_with_tail(const MatchId& match, std::int64_t entries, const BufferedProgress& tail);

  /// Those that the player can still play in, the newest first.
  std::vector<UnfinishedMatch> unfinished_matches_of(const PlayerId& player);

 private:
  storage::Database* database_;
  Calendar calendar_;
  Listener listener_;
  Epoch epoch_;
  std::mutex saving_;
  ProgressBuffer buffer_;
};

}  // namespace tickhall::archive
