#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "matches/log/playback.hpp"
#include "support/allowance.hpp"

namespace tickhall::matches {

/// A finished match that is played through once, to count its frames and to keep checkpoints from which any of them is
/// soon reached. For any thread.
class OpenReplay {
 public:
  /// Beyond it, every other checkpoint is dropped.
  static constexpr std::size_t most_bytes = std::size_t{3} * 1024 * 1024;
  /// A match may keep this much for each seat if that is more, since its ticks take longer to play.
  static constexpr std::size_t most_bytes_a_seat = std::size_t{16} * 1024;

  OpenReplay(const Header& header, LogSource log);

  /// Plays on until about the deadline. True once it has reached the end, as the three calls below need.
  bool open(Clock::time_point deadline);

  [[nodiscard]] std::int64_t frames() const { return frames_; }
  [[nodiscard]] Tick ticks() const { return ticks_; }
  /// From the nearest checkpoint that is not past this frame.
  [[nodiscard]] Playback play_from_before(std::int64_t frame) const;

  /// Keeps one more checkpoint, where the next page is likely to be asked for.
  void mark(Checkpoint checkpoint);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Kept {
    explicit Kept(Checkpoint checkpoint)
        : at(std::move(checkpoint)), bytes(sizeof(Kept) + at.timeline.simulation().bytes()) {}

    Checkpoint at;
    std::size_t bytes;
  };

  void keep(Checkpoint checkpoint);
  void count_bytes();

  LogSource log_;
  std::size_t most_bytes_;
  mutable std::mutex mutex_;
  /// One every `spacing_` frames.
  std::vector<Kept> checkpoints_;
  std::size_t checkpoint_bytes_ = 0;
  std::int64_t spacing_;
  std::optional<Kept> mark_;
  /// Between the calls of open().
  std::optional<Playback> opening_;
  /// Zero until it is open.
  std::int64_t frames_ = 0;
  Tick ticks_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace tickhall::matches
