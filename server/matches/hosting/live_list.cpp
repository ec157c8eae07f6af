#include "matches/hosting/live_list.hpp"

#include <algorithm>
#include <tuple>

#include "games/registry.hpp"

namespace tickhall::matches {
namespace {

bool is_listed(const RunningMatch& match, const LiveQuery& query) {
  const Header& header = match.header();
  if (!query.game.empty() && header.game != query.game) return false;
  const bool played = !match.over() && (match.seated() > 0 || is_house_run(header));
  return played && may_see({}, facts_of(header), games::MatchPart::live_entry);
}

/// By `best`, a run that rests comes after those that move, since there is nothing to see of a paused snake.
ListPlace place_of(const RunningMatch& match, LiveQuery::Order order) {
  if (order == LiveQuery::Order::most_watched) return {-static_cast<std::int64_t>(match.spectators()), 0, 0};
  const Measures measures = match.timeline().outcome().seats.at(0).measures;
  if (!is_solo(match.header()) || measures.empty()) return {2, 0, 0};
  const games::Game& game = games::game_of(match.header().game);
  const auto [first, second] = games::sort_key(game, game.measures.front().id, measures);
  return {match.timeline().next_wake() ? 0 : 1, first, second};
}

}  // namespace

std::vector<LiveMatch> list_live(const std::vector<const RunningMatch*>& matches, const LiveQuery& query) {
  using Candidate = std::pair<ListPlace, const RunningMatch*>;
  std::vector<Candidate> candidates;
  for (const RunningMatch* match : matches) {
    if (is_listed(*match, query)) candidates.emplace_back(place_of(*match, query.order), match);
  }
  const std::size_t count = std::min(query.limit, candidates.size());
  std::ranges::partial_sort(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(count), {},
                            [](const Candidate& each) { return std::tie(each.first, each.second->header().id); });
  candidates.resize(count);

  std::vector<LiveMatch> rows;
  for (const auto& [place, match] : candidates) {
    const Header& header = match->header();
    rows.push_back({place, header.id, header.game, header.variant, header.players, match->spectators(),
                    match->timeline().outcome()});
  }
  return rows;
}

void merge_lists(std::vector<LiveMatch>& rows, std::size_t limit) {
  std::ranges::sort(rows, {}, [](const LiveMatch& row) { return std::tie(row.place, row.id); });
  rows.resize(std::min(limit, rows.size()));
}

}  // namespace tickhall::matches
