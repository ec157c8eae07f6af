#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "matches/log/store.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// True if the Store would fail the same batch again, however long it waited.
bool is_lasting(const std::exception& error);

void append(Batch& batch, const Batch& later);

/// Takes one shard's writes to the Store without making it wait. One batch is on its way at a time, what comes
/// meanwhile gathers in the next, and a batch that fails is tried again until it is stored. If its fault is a lasting
/// one, it is halved until the match at fault is found, and only that one is given up.
class Journal {
 public:
  /// Batches are stored in the order of their numbers.
  using BatchNumber = std::uint64_t;

  struct Listener {
    /// For a batch, or a part of one.
    std::function<void(const SaveReport&)> stored;
    /// All of the match that was added and not stored is dropped.
    std::function<void(const MatchId&)> rejected;
  };

  Journal(Store& store, Workers& writer, Loop& loop, Listener listener);

  BatchNumber add(Header header);
  BatchNumber add(Progress progress);

  /// Sends what has gathered, unless a batch is on its way or it is better to wait for more.
  void flush();

  /// The same, without waiting for more.
  void hurry();

  /// Call on every tick. It flushes, or counts down to the next try.
  void tick();

  [[nodiscard]] bool stored(BatchNumber batch) const { return batch <= batches_stored_ || empty(); }
  [[nodiscard]] bool empty() const { return waiting() == 0; }

  /// How many headers and pieces of progress are not stored yet.
  [[nodiscard]] std::size_t waiting() const;

  /// A copy of them. Some may be in a commit that is under way.
  [[nodiscard]] Batch unstored() const;

  /// Why they cannot be, if the last try failed.
  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

  /// While it is, no match may start. That bounds the rest, since a match ends only once.
  [[nodiscard]] bool full() const;

 private:
  static constexpr Tick longest_wait = 12;

  [[nodiscard]] BatchNumber gathering_number() const { return batches_stored_ + (sent_ ? 2 : 1); }
  void send();
  void succeed(const SaveReport& saved);
  void fail(const std::string& why);
  void narrow_down(const std::string& why);
  void finish_part(const SaveReport& saved);

  Store* store_;
  Workers* writer_;
  Loop* loop_;
  Listener listener_;

  Batch gathering_;
  std::shared_ptr<const Batch> sent_;
  /// What is left of it, to be stored in this order. Usually the whole of it.
  std::deque<std::shared_ptr<const Batch>> parts_;
  BatchNumber batches_stored_ = 0;
  Tick ticks_to_retry_ = 0;
  Tick ticks_since_sending_ = 0;
  Tick ticks_gathering_ = 0;
  /// Starts and results, which somebody waits for, in what is gathering and in the batch before.
  std::int64_t urgent_ = 0;
  std::int64_t urgent_before_ = 0;
  std::optional<std::string> fault_;
};

}  // namespace tickhall::matches
