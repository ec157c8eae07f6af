#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>

#include "matches/log/store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// The newest part of a match's progress.
struct BufferedProgress {
  Tick tick = 0;
  Moment saved_at;
  /// The entries, and the length of the whole log with them.
  std::string log;
  std::int64_t entries = 0;
};

/// Writing to each match's own rows every second would cost more than running the matches. So all the progress of a
/// batch goes into one row of `tails`, and stays in memory as well. A match's tail is filed in its own rows when it
/// ends, or once the tail is long or old, and a row of `tails` goes when no tail is left in it.
class ProgressBuffer {
 public:
  /// What write() did, for commit().
  struct Written {
    std::int64_t row = 0;
    Moment at;
    std::unordered_map<MatchId, BufferedProgress> filed;
  };

  /// Each server has its own rows of the table.
  explicit ProgressBuffer(Epoch epoch) : epoch_(epoch) {}

  /// Takes up what an earlier run left in the table.
  void load(storage::Connection& sql);

  /// In place of load(), for a server that is gone: files all that it left, so that any other can read it.
  void file_all(storage::Connection& sql);

  /// Changes nothing in memory, since the transaction may fail. One thread at a time may write and commit.
  [[nodiscard]] Written write(storage::Connection& sql, std::span<const matches::Progress> progress, Moment now) const;
  void commit(std::span<const matches::Progress> progress, const Written& written);

  /// From any thread. It may be filed at any moment, so ask before reading the match's rows, and believe the newer.
  [[nodiscard]] std::optional<BufferedProgress> find(const MatchId& match) const;

 private:
  struct Kept {
    BufferedProgress tail;
    /// Of the table, the first that holds a part of it.
    std::int64_t row = 0;
    Moment since;
  };

  [[nodiscard]] std::unordered_map<MatchId, BufferedProgress> choose_to_file(
      std::span<const matches::Progress> progress, Moment now) const;
  void keep(const matches::Progress& progress, std::int64_t row, Moment at);

  Epoch epoch_;
  mutable std::mutex mutex_;
  std::unordered_map<MatchId, Kept> kept_;
  std::set<std::pair<std::int64_t, MatchId>> by_row_;
};

}  // namespace tickhall::archive
