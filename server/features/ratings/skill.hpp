#pragma once

// Algorithm 1 (Bradley-Terry, full pairing) of Weng and Lin, "A Bayesian Approximation Method for Online Ranking",
// with the usual constants. Since a rating rises as its deviation falls, that falls only with what tells something.

#include <cstdint>
#include <span>
#include <vector>

namespace tickhall::ratings {

/// What is believed of a player's strength: a normal distribution, in millionths.
struct Skill {
  std::int64_t mean = 25'000'000;
  std::int64_t deviation = 8'333'333;
};

/// Three deviations below the mean, so that a few lucky matches top no list.
inline std::int64_t cautious_estimate(Skill skill) {
  return skill.mean - (3 * skill.deviation);
}

/// What so much of a cautious estimate is worth in a rating.
std::int64_t points_of(std::int64_t estimate);

/// A newcomer has 1000.
inline std::int64_t rating_of(Skill skill) {
  return 1000 + points_of(cautious_estimate(skill));
}

enum class Placing : std::uint8_t { lost, tied, won };

/// How a player did against one opponent of a match.
struct Meeting {
  Skill opponent;
  Placing placing = Placing::tied;
};

/// What each meeting of one match adds to a skill. `opponents` counts the different ones that it will then rest on.
/// A tie leaves the deviation alone, few opponents keep it wide, and a loss never raises the rating.
std::vector<Skill> changes_of(Skill own, std::span<const Meeting> meetings, std::int64_t opponents);

}  // namespace tickhall::ratings
