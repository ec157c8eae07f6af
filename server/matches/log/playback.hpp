#pragma once

#include <cstdint>

#include "matches/log/log_reader.hpp"
#include "matches/log/timeline.hpp"

namespace tickhall::matches {

/// A finished match as it stood at one of its frames, which are numbered from 0.
struct Checkpoint {
  Timeline timeline;
  LogReader::Place place;
  std::int64_t frame = 0;
};

/// Plays a finished match on from a checkpoint, frame by frame. They fall where a live match's would.
class Playback {
 public:
  Playback(Checkpoint from, LogSource log);

  /// False if there is none. After it has thrown, it is of no more use.
  bool next_frame();

  [[nodiscard]] std::int64_t frame() const { return frame_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] Checkpoint checkpoint() const { return {timeline_, log_.place(), frame_}; }

 private:
  Timeline timeline_;
  LogReader log_;
  std::int64_t frame_;
};

}  // namespace tickhall::matches
