#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "matches/log/header.hpp"

namespace tickhall::matches {

/// Some of the frames of a finished match, which are numbered from 0.
struct FramePage {
  /// {"tick","state"} objects between commas. Empty if the match has no frame with the number asked for.
  std::string frames;
  /// Of the whole match.
  std::int64_t count = 0;
  Tick ticks = 0;
};

/// Simulates a stored match again, and keeps as many frames from `first` on as suit one answer.
FramePage play_back(const Header& header, std::string_view log, std::int64_t first);

}  // namespace tickhall::matches
