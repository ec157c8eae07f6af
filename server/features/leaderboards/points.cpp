#include "features/leaderboards/points.hpp"

namespace tickhall::leaderboards {
namespace {

std::int64_t points_for_nearness(std::optional<std::int64_t> own, std::optional<std::int64_t> record) {
  constexpr std::int64_t most = 25;
  if (!own) return 0;
  return !record || *own <= *record ? most : most * *record / *own;
}

}  // namespace

std::int64_t points_for(const LevelBests& own, const LevelBests& records) {
  constexpr std::int64_t for_solving = 50;
  if (!own[0] && !own[1]) return 0;
  return for_solving + points_for_nearness(own[0], records[0]) + points_for_nearness(own[1], records[1]);
}

}  // namespace tickhall::leaderboards
