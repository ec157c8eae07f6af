#include "matches/hosting/live_list.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "games/registry.hpp"

namespace tickhall::matches {
namespace {

bool is_listed(const Match& match, const LiveQuery& query) {
  const Header& header = match.header();
  if (!query.game.empty() && header.game != query.game) return false;
  if (query.for_admin) return !match.over() && match.seated() > 0;
  if (has_shared_seed(header)) return false;
  // Whoever asks for particular matches has decided who may see them.
  if (query.among.empty() && std::ranges::any_of(header.players, &Player::unlisted)) return false;
  const bool played = !match.over() && (match.seated() > 0 || is_house_run(header));
  return played && may_see({}, facts_of(header), games::MatchPart::live_entry);
}

/// People come before players' bots, and those before house bots. Of each, those who play come before those who rest,
/// and then the matches with more people.
ListPlace place_by_players(const Match& match, bool resting) {
  const auto people = static_cast<std::int64_t>(match.seated_people());
  const int of_bots = is_house_run(match.header()) ? 4 : 2;
  return {(people > 0 ? 0 : of_bots) + (resting ? 1 : 0), -people};
}

ListPlace place_of(const RunningMatch& match, LiveQuery::Order order, Tick now) {
  ListPlace place = place_by_players(match, match.rests(now));
  if (order == LiveQuery::Order::most_watched) {
    place[2] = -static_cast<std::int64_t>(match.spectators());
  } else if (is_solo(match.header())) {
    const Measures measures = match.timeline().outcome().seats.at(0).measures;
    if (measures.empty()) return {place[0], place[1], 2};
    const games::Game& game = games::game_of(match.header().game);
    const auto [first, second] = games::sort_key(game, game.measures.front().id, measures);
    return {place[0], place[1], 1, first, second};
  }
  return place;
}

LiveMatch row_of(const RunningMatch& match, const ListPlace& place, Tick now) {
  const Header& header = match.header();
  const games::Outcome outcome = match.timeline().outcome();
  std::vector<SeatIndex> seats(header.players.size());
  std::iota(seats.begin(), seats.end(), 0);
  if (seats.size() > most_seats) {
    std::ranges::partial_sort(seats, seats.begin() + most_seats, {},
                              [&](SeatIndex seat) { return std::pair(outcome.seats[seat].rank, seat); });
    seats.resize(most_seats);
  }
  LiveMatch row{place, header.id, header.game, header.variant, {}, match.spectators()};
  row.taken = header.players.size();
  row.people = match.seated_people();
  row.resting = match.rests(now);
  for (const SeatIndex seat : seats) {
    row.players.push_back(header.players[seat]);
    row.outcome.seats.push_back(outcome.seats.at(seat));
  }
  return row;
}

}  // namespace

std::vector<LiveMatch> list_live(const std::vector<const RunningMatch*>& matches, const LiveQuery& query, Tick now) {
  using Candidate = std::pair<ListPlace, const RunningMatch*>;
  std::vector<Candidate> candidates;
  for (const RunningMatch* match : matches) {
    if (is_listed(*match, query)) candidates.emplace_back(place_of(*match, query.order, now), match);
  }
  const std::size_t count = std::min(query.limit, candidates.size());
  std::ranges::partial_sort(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(count), {},
                            [](const Candidate& each) { return std::tie(each.first, each.second->header().id); });
  candidates.resize(count);

  std::vector<LiveMatch> rows;
  rows.reserve(count);
  for (const auto& [place, match] : candidates) rows.push_back(row_of(*match, place, now));
  return rows;
}

std::vector<LiveMatch> list_waiting(const std::vector<const Match*>& lobbies, const LiveQuery& query) {
  std::vector<LiveMatch> rows;
  for (const Match* lobby : lobbies) {
    const Header& header = lobby->header();
    if (!header.quick || !is_listed(*lobby, query)) continue;
    LiveMatch& row = rows.emplace_back(LiveMatch{place_by_players(*lobby, false), header.id, header.game,
                                                 header.variant, header.players, lobby->spectators()});
    row.outcome.seats.resize(header.players.size());
    row.people = lobby->seated_people();
  }
  return rows;
}

void merge_lists(std::vector<LiveMatch>& rows, std::size_t limit) {
  std::ranges::sort(rows, {}, [](const LiveMatch& row) { return std::tie(row.place, row.id); });
  rows.resize(std::min(limit, rows.size()));
}

}  // namespace tickhall::matches
