#include "features/tournaments/grouping.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

namespace tickhall::tournaments {
namespace {

Group take_group(std::deque<FreeEntrant>& rest, std::size_t size) {
  constexpr std::ptrdiff_t furthest_neighbour = 16;
  Group group;
  std::map<MatchId, std::size_t> members_from;
  // The newer a meeting, the more it weighs.
  const auto meetings = [&](const FreeEntrant& entrant) {
    std::size_t sum = 0;
    for (std::size_t weight = 1024; const MatchId& match : entrant.matches) {
      if (const auto found = members_from.find(match); found != members_from.end()) sum += weight * found->second;
      weight /= 2;
    }
    return sum;
  };
  while (group.size() < size) {
    const auto near = rest.begin() + std::min(furthest_neighbour, std::ssize(rest));
    const auto next = std::ranges::min_element(rest.begin(), near, {}, meetings);
    for (const MatchId& match : next->matches) ++members_from[match];
    group.push_back(std::move(*next));
    rest.erase(next);
  }
  return group;
}

}  // namespace

std::vector<Group> group_entrants(std::vector<FreeEntrant> free, std::size_t seats) {
  std::ranges::sort(free, {}, [](const FreeEntrant& each) {
    return std::tuple(-each.points, each.since, std::string_view(each.player.id));
  });
  std::deque<FreeEntrant> rest(std::make_move_iterator(free.begin()), std::make_move_iterator(free.end()));
  std::vector<Group> groups;
  for (std::size_t left = std::min((rest.size() + seats - 1) / seats, rest.size() / 2); left > 0; --left) {
    groups.push_back(take_group(rest, (rest.size() + left - 1) / left));
  }
  return groups;
}

std::size_t variant_for(const Group& group) {
  std::vector<int> sums(group.at(0).variants.size());
  for (const FreeEntrant& entrant : group) std::ranges::transform(sums, entrant.variants, sums.begin(), std::plus());
  return static_cast<std::size_t>(std::ranges::min_element(sums) - sums.begin());
}

}  // namespace tickhall::tournaments
