#pragma once

// Algorithm 1 (Bradley-Terry, full pairing) of Weng and Lin, "A Bayesian Approximation Method for Online Ranking",
// with the usual constants.

#include <cstdint>
#include <vector>

namespace tickhall::leaderboards {

/// What is believed of a player's strength: a normal distribution.
struct Skill {
  double mean = 25;
  double deviation = 25.0 / 3;
};

struct Contestant {
  Skill skill;
  /// Lower is better, and equal is a tie.
  std::int64_t rank = 1;
};

/// Each one's skill after the match.
std::vector<Skill> skills_after(std::vector<Contestant> contestants);

/// Three deviations below the mean, so that a few lucky matches top no list, and scaled so that a newcomer has 1000.
std::int64_t rating_of(Skill skill);

}  // namespace tickhall::leaderboards
