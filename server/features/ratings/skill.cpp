#include "features/ratings/skill.hpp"

#include <algorithm>
#include <cmath>

namespace tickhall::ratings {
namespace {

constexpr double million = 1e6;
/// β: how far one performance strays from the player's strength.
constexpr double luck = 25 * million / 6;
/// τ: how far strength may drift between matches, so that a rating never freezes.
constexpr double drift = 25 * million / 300;
/// The least deviation that any number of matches against a single opponent leaves.
constexpr double doubt_after_one_opponent = 7.5 * million;

double drifted_deviation(Skill skill) {
  return std::hypot(static_cast<double>(skill.deviation), drift);
}

double score_of(Placing placing) {
  if (placing == Placing::tied) return 0.5;
  return placing == Placing::won ? 1 : 0;
}

}  // namespace

std::int64_t points_of(std::int64_t estimate) {
  return std::llround(40 * static_cast<double>(estimate) / million);
}

std::vector<Skill> changes_of(Skill own, std::span<const Meeting> meetings, std::int64_t opponents) {
  const double deviation = drifted_deviation(own);
  std::vector<Skill> changes;
  std::vector<double> lessons;
  double learnt = 0;
  for (const auto& [opponent, placing] : meetings) {
    const double spread = std::hypot(deviation, drifted_deviation(opponent), std::sqrt(2.0) * luck);
    const double chance = 1 / (1 + std::exp(static_cast<double>(opponent.mean - own.mean) / spread));
    changes.push_back({std::llround(deviation * deviation / spread * (score_of(placing) - chance)), 0});
    lessons.push_back(placing == Placing::tied ? 0 : std::pow(deviation / spread, 3) * chance * (1 - chance));
    learnt += lessons.back();
  }
  if (learnt == 0) return changes;

  const double after = std::max(deviation * std::sqrt(std::max(1 - learnt, 0.0)),
                                doubt_after_one_opponent / std::sqrt(static_cast<double>(opponents)));
  const double fall = std::max(static_cast<double>(own.deviation) - after, 0.0);
  for (std::size_t at = 0; at < changes.size(); ++at) {
    Skill& change = changes[at];
    change.deviation = -std::llround(fall * lessons[at] / learnt);
    if (meetings[at].placing == Placing::lost) change.deviation = std::max(change.deviation, change.mean / 3);
  }
  return changes;
}

}  // namespace tickhall::ratings
