#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "matches/log/open_replay.hpp"

namespace tickhall::matches {

/// As many frames of a finished match as suit one answer, worked out a little at a time.
class FramePage {
 public:
  /// With a `seat` its frames have that one's view, and otherwise the whole state.
  FramePage(std::shared_ptr<OpenReplay> replay, std::int64_t first, games::Viewpoint seat = std::nullopt)
      : replay_(std::move(replay)), first_(first), seat_(seat) {}

  /// Works until about the deadline, and is true once the page is whole. Throws a Refusal if there is no such frame.
  bool fill(Clock::time_point deadline);

  /// {"tick","state"} objects between commas.
  [[nodiscard]] const std::string& frames() const { return frames_; }
  [[nodiscard]] const OpenReplay& replay() const { return *replay_; }

 private:
  std::shared_ptr<OpenReplay> replay_;
  std::int64_t first_;
  games::Viewpoint seat_;
  std::optional<Playback> playback_;
  std::string frames_;
};

}  // namespace tickhall::matches
