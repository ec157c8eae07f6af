#pragma once

#include <map>
#include <string>

#include "matches/log/timeline.hpp"

namespace tickhall::matches {

/// A search logs its whole solution, though one hint shows only the way to the next push. This takes the moves that no
/// hint showed out of a replay file while it is written. The file plays as the whole log does.
class WithheldHints {
 public:
  explicit WithheldHints(const Header& header) : timeline_(header) {}

  /// Call for each entry, when it is the last in the file.
  void follow(const LogEntry& entry, std::string& file);
  void finish(std::string& file);

 private:
  void cut_line_of(SeatIndex seat, std::string& file);

  Timeline timeline_;
  /// Where the line of each seat's latest hint ends in the file.
  std::map<SeatIndex, std::size_t> line_ends_;
};

}  // namespace tickhall::matches
