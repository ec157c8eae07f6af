#include "features/leaderboards/skill.hpp"

#include <algorithm>
#include <cmath>

namespace tickhall::leaderboards {
namespace {

/// β: how far one performance strays from the player's strength.
constexpr double luck = 25.0 / 6;
/// τ: how far strength may drift between matches, so that a rating never freezes.
constexpr double drift = 25.0 / 300;
/// κ: the least share of a variance that one match leaves.
constexpr double least_variance_kept = 0.0001;

double points(const Contestant& own, const Contestant& other) {
  if (own.rank == other.rank) return 0.5;
  return own.rank < other.rank ? 1 : 0;
}

Skill skill_after(const Contestant& own, const std::vector<Contestant>& all) {
  const auto [mean, deviation] = own.skill;
  double shift = 0;
  double learnt = 0;
  for (const Contestant& other : all) {
    if (&other == &own) continue;
    const double spread = std::hypot(deviation, other.skill.deviation, std::sqrt(2.0) * luck);
    const double chance = 1 / (1 + std::exp((other.skill.mean - mean) / spread));
    shift += deviation * deviation / spread * (points(own, other) - chance);
    learnt += std::pow(deviation / spread, 3) * chance * (1 - chance);
  }
  return {mean + shift, deviation * std::sqrt(std::max(1 - learnt, least_variance_kept))};
}

}  // namespace

std::vector<Skill> skills_after(std::vector<Contestant> contestants) {
  for (Contestant& contestant : contestants) contestant.skill.deviation = std::hypot(contestant.skill.deviation, drift);
  std::vector<Skill> skills;
  skills.reserve(contestants.size());
  for (const Contestant& contestant : contestants) skills.push_back(skill_after(contestant, contestants));
  return skills;
}

std::int64_t rating_of(Skill skill) {
  return std::llround(1000 + (40 * (skill.mean - (3 * skill.deviation))));
}

}  // namespace tickhall::leaderboards
