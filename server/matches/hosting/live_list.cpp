#include "matches/hosting/live_list.hpp"

#include <algorithm>
#include <numeric>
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
  const Measures measures = is_solo(match.header()) ? match.timeline().outcome().seats.at(0).measures : Measures();
  if (measures.empty()) return {2, 0, 0};
  const games::Game& game = games::game_of(match.header().game);
  const auto [first, second] = games::sort_key(game, game.measures.front().id, measures);
  return {match.timeline().next_wake() ? 0 : 1, first, second};
}

LiveMatch row_of(const RunningMatch& match, const ListPlace& place) {
  const Header& header = match.header();
  const games::Outcome outcome = match.timeline().outcome();
  std::vector<SeatIndex> seats(header.players.size());
  std::iota(seats.begin(), seats.end(), 0);
  if (seats.size() > most_seats) {
    std::ranges::stable_sort(seats, {}, [&](SeatIndex seat) { return outcome.seats[seat].rank; });
    seats.resize(most_seats);
  }
  LiveMatch row{place, header.id, header.game, header.variant, {}, match.spectators()};
  row.outcome.unranked = outcome.unranked;
  row.taken = header.players.size();
  for (const SeatIndex seat : seats) {
    row.players.push_back(header.players[seat]);
    row.outcome.seats.push_back(outcome.seats.at(seat));
  }
  return row;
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
  rows.reserve(count);
  for (const auto& [place, match] : candidates) rows.push_back(row_of(*match, place));
  return rows;
}

void merge_lists(std::vector<LiveMatch>& rows, std::size_t limit) {
  std::ranges::sort(rows, {}, [](const LiveMatch& row) { return std::tie(row.place, row.id); });
  rows.resize(std::min(limit, rows.size()));
}

}  // namespace tickhall::matches
