#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "matches/store.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// Takes one shard's writes to the Store without making it wait. One batch is on its way at a time, what comes
/// meanwhile gathers in the next, and a batch that fails is tried again until it is stored.
class Journal {
 public:
  /// Batches are stored in the order of their numbers.
  using BatchNumber = std::uint64_t;

  Journal(Store& store, Workers& writer, Loop& loop, std::function<void(const Batch&, const Receipt&)> on_stored);

  BatchNumber add(Header opened);
  BatchNumber add(Progress progress);

  /// Sends what has gathered, unless a batch is on its way.
  void flush();

  /// Call on every tick. It flushes, or counts down to the next try.
  void tick();

  [[nodiscard]] bool stored(BatchNumber batch) const { return batch <= batches_stored_; }
  [[nodiscard]] bool empty() const { return !sent_ && gathering_.opened.empty() && gathering_.progress.empty(); }

  /// While it is, no match may start. That bounds the rest, since a match ends only once.
  [[nodiscard]] bool full() const;

 private:
  [[nodiscard]] BatchNumber gathering_number() const { return batches_stored_ + (sent_ ? 2 : 1); }
  void send();
  void succeed(const Receipt& receipt);
  void fail(const std::string& why);

  Store* store_;
  Workers* writer_;
  Loop* loop_;
  std::function<void(const Batch&, const Receipt&)> on_stored_;

  Batch gathering_;
  std::shared_ptr<const Batch> sent_;
  BatchNumber batches_stored_ = 0;
  Tick ticks_to_retry_ = 0;
  bool failing_ = false;
};

}  // namespace tickhall::matches
