#include "matches/log/open_replay.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::matches {
namespace {

/// A usual piece of a log, and the match that is playing it.
constexpr std::size_t bytes_of_a_playback = std::size_t{1024} * 1024;

}  // namespace

OpenReplay::OpenReplay(const Header& header, LogSource log)
    : log_(std::move(log)),
      most_bytes_(std::max(most_bytes, header.players.size() * most_bytes_a_seat)),
      spacing_(is_large(header) ? 64 : 512) {
  keep({Timeline(header)});
}

bool OpenReplay::open(Clock::time_point deadline) {
  constexpr std::int64_t frames_between_looks_at_the_clock = 16;
  const std::scoped_lock lock(mutex_);
  if (frames_ > 0) return true;
  // It is taken out, so that after an exception the next call starts from a checkpoint.
  Playback playback = opening_ ? *std::exchange(opening_, std::nullopt) : Playback(checkpoints_.back().at, log_);
  while (playback.next_frame()) {
    ticks_ = playback.timeline().tick();
    if (playback.frame() % spacing_ == 0) keep(playback.checkpoint());
    if (playback.frame() % frames_between_looks_at_the_clock == 0 && Clock::now() >= deadline) {
      opening_ = std::move(playback);
      count_bytes();
      return false;
    }
  }
  frames_ = playback.frame() + 1;
  count_bytes();
  return true;
}

Playback OpenReplay::play_from_before(std::int64_t frame) const {
  std::unique_lock lock(mutex_);
  const Checkpoint& kept = checkpoints_.at(static_cast<std::size_t>(frame / spacing_)).at;
  const bool mark_is_nearer = mark_ && mark_->at.frame > kept.frame && mark_->at.frame <= frame;
  Checkpoint from = mark_is_nearer ? mark_->at : kept;
  lock.unlock();
  return {std::move(from), log_};
}

void OpenReplay::mark(Checkpoint checkpoint) {
  const std::scoped_lock lock(mutex_);
  mark_.emplace(std::move(checkpoint));
  count_bytes();
}

void OpenReplay::keep(Checkpoint checkpoint) {
  checkpoint_bytes_ += checkpoints_.emplace_back(std::move(checkpoint)).bytes;
  while (checkpoint_bytes_ > most_bytes_ && checkpoints_.size() > 1) {
    spacing_ *= 2;
    std::erase_if(checkpoints_, [&](const Kept& kept) { return kept.at.frame % spacing_ != 0; });
    checkpoint_bytes_ = 0;
    for (const Kept& kept : checkpoints_) checkpoint_bytes_ += kept.bytes;
  }
}

void OpenReplay::count_bytes() {
  bytes_ = checkpoint_bytes_ + (mark_ ? mark_->bytes : 0) + (opening_ ? bytes_of_a_playback : 0);
}

}  // namespace tickhall::matches
