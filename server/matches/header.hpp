#pragma once

#include <string>
#include <vector>

#include "games/random.hpp"
#include "protocol/types.hpp"

namespace tickhall::matches {

/// What is fixed when a match starts. With the log, it is the whole match.
struct Header {
  MatchId id;
  std::string game;
  std::string variant;
  int rules = 1;
  std::string setup;
  games::Seed seed{};
  /// By seat.
  std::vector<Player> players;
  /// From games::records_of().
  std::string records;
};

}  // namespace tickhall::matches
