#include "features/ratings/rating.hpp"

#include <algorithm>
#include <utility>

#include "features/ratings/changes.hpp"

namespace tickhall::ratings {
namespace {

using games::Participation;
using storage::Connection;

/// An account or a bot that took part.
struct Contestant {
  SeatIndex seat = 0;
  bool bot = false;
  bool moved = false;
  bool unsolved = false;
  /// If not, it is rated only against those who beat it.
  bool may_gain = true;
  std::int64_t rank = 1;
  Rating rating;
  std::vector<PlayerId> repeated;
  std::vector<const Contestant*> opponents;
  /// How many of those its rating does not rest on yet.
  std::int64_t new_opponents = 0;
};

/// A seat keeps the kind that it began with, so that nobody escapes a loss by being deleted or banned. A guest who logs
/// in meanwhile cannot gain, or they would log in only when they were winning.
std::vector<Contestant> contestants_of(Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  std::vector<Contestant> contestants;
  std::vector<PlayerId> players;
  for (const storage::Row& row : sql.run(R"(SELECT seat, began_as, standing FROM seats JOIN players ON id = player_id
                  WHERE match_id = $1 AND (began_as IN ('account', 'bot') OR kind = 'account') ORDER BY id)",
                                         {result.match})) {
    const auto index = static_cast<SeatIndex>(row.integer("seat"));
    const SeatResult& seat = result.seats.at(index);
    const Participation part = stored.outcome.seats.at(index).part;
    if (part == Participation::none) continue;
    // A lock, since another server may be rating another of their matches.
    sql.send("UPDATE players SET seen_at = seen_at WHERE id = $1", {seat.player.id});
    contestants.push_back(
        {.seat = index,
         .bot = row.text("began_as") == "bot",
         .moved = part == Participation::played,
         .unsolved = seat.measures.empty(),
         .may_gain = !seat.unranked && row.text("began_as") != "guest" && row.text("standing") != "banned",
         .rank = seat.rank});
    players.push_back(seat.player.id);
  }
  std::vector<Rating> ratings = read_ratings(sql, players, result.game);
  std::vector<std::vector<PlayerId>> repeated = repeated_opponents(sql, players, result.game, stored.finished_at);
  for (std::size_t at = 0; at < contestants.size(); ++at) {
    contestants[at].rating = std::move(ratings.at(at));
    contestants[at].repeated = std::move(repeated.at(at));
  }
  return contestants;
}

/// Those who are rated against each other. More than `most_seats` accounts, or bots, are dealt into groups in the order
/// of their places, like cards. Each group then spans the field, and a rating moves as far as in a match of its size.
std::vector<std::vector<Contestant*>> deal_into_groups(std::vector<Contestant>& contestants) {
  std::vector<std::vector<Contestant*>> groups;
  for (const bool bots : {false, true}) {
    std::vector<Contestant*> kind;
    for (Contestant& contestant : contestants) {
      if (contestant.bot == bots) kind.push_back(&contestant);
    }
    std::ranges::sort(kind, {}, [](const Contestant* each) { return std::pair(each->rank, each->seat); });
    const std::size_t first = groups.size();
    const std::size_t count = (kind.size() + most_seats - 1) / most_seats;
    groups.resize(first + count);
    for (std::size_t at = 0; at < kind.size(); ++at) groups[first + (at % count)].push_back(kind[at]);
  }
  return groups;
}

/// Whether their places say anything of their skill. It is the same either way round.
bool is_telling(const Contestant& one, const Contestant& other) {
  if (one.seat == other.seat || (!one.moved && !other.moved)) return false;
  if (one.rank != other.rank) return (one.rank < other.rank ? one : other).may_gain;
  return one.may_gain && other.may_gain && !one.unsolved;
}

Placing placing_of(const Contestant& own, const Contestant& other) {
  if (own.rank == other.rank) return Placing::tied;
  return own.rank < other.rank ? Placing::won : Placing::lost;
}

void count_new_opponents(Connection& sql, std::vector<Contestant>& contestants) {
  std::vector<storage::Parameter> values;
  for (const Contestant& own : contestants) {
    for (const Contestant* other : own.opponents) {
      values.insert(values.end(), {other->rating.player, own.rating.player, own.rating.game});
    }
  }
  const std::vector<storage::Rows> met = sql.run_for_each(
      "SELECT 1 FROM rating_changes WHERE opponent_id = $1 AND player_id = $2 AND game = $3 AND undone = 0 LIMIT 1", 3,
      values);
  auto next = met.begin();
  for (Contestant& own : contestants) {
    const auto first = std::exchange(next, next + std::ssize(own.opponents));
    own.new_opponents = std::count_if(first, next, [](const storage::Rows& rows) { return rows.empty(); });
  }
}

void rate_seat(Connection& sql, const archive::NewResult& stored, const Contestant& own) {
  const std::int64_t result = stored.ids.at(own.seat);
  Rating rating = own.rating;
  rating.opponents += own.new_opponents;
  std::vector<Meeting> meetings;
  meetings.reserve(own.opponents.size());
  for (const Contestant* other : own.opponents) meetings.push_back({other->rating.skill, placing_of(own, *other)});
  const std::vector<Skill> changes = changes_of(rating.skill, meetings, rating.opponents);
  for (std::size_t at = 0; at < changes.size(); ++at) {
    rating.skill.mean += changes[at].mean;
    rating.skill.deviation += changes[at].deviation;
    sql.send(R"(INSERT INTO rating_changes (result_id, opponent_id, player_id, game, rated_at, gain, deviation_change)
               VALUES ($1, $2, $3, $4, $5, $6, $7))",
             {result, own.opponents[at]->rating.player, rating.player, rating.game, stored.finished_at,
              cautious_estimate(changes[at]), changes[at].deviation});
  }
  ++rating.matches;
  store_rating(sql, rating, result);

  const RatingChange change{rating_of(own.rating.skill), rating_of(rating.skill), is_provisional(rating)};
  sql.send("UPDATE results SET rating_before = $2, rating_after = $3, provisional = $4 WHERE id = $1",
           {result, change.before, change.after, change.provisional});
  stored.result.seats[own.seat].rating = change;
}

}  // namespace

void rate_match(Connection& sql, const archive::NewResult& stored) {
  Result& result = stored.result;
  std::vector<Contestant> contestants = contestants_of(sql, stored);
  std::vector<bool> repeated(result.seats.size());
  for (const std::vector<Contestant*>& group : deal_into_groups(contestants)) {
    for (Contestant* own : group) {
      std::ranges::copy_if(group, std::back_inserter(own->opponents),
                           [&](const Contestant* other) { return is_telling(*own, *other); });
      const auto left_out = std::erase_if(own->opponents, [&](const Contestant* other) {
        return std::ranges::count(own->repeated, other->rating.player) > 0;
      });
      repeated[own->seat] = own->opponents.empty() && left_out > 0;
    }
  }
  count_new_opponents(sql, contestants);
  for (const Contestant& own : contestants) {
    if (!own.opponents.empty()) rate_seat(sql, stored, own);
  }

  const auto is_rated = [](const SeatResult& seat) { return seat.rating.has_value(); };
  const bool wholly_repeated = std::ranges::count(repeated, true) > 0 && std::ranges::none_of(result.seats, is_rated);
  for (SeatIndex seat = 0; seat < result.seats.size(); ++seat) {
    if (wholly_repeated || repeated[seat]) {
      archive::unrank(sql, result, seat, Unranked::repeated);
    } else if (stored.outcome.seats.at(seat).part == Participation::none) {
      archive::unrank(sql, result, seat, Unranked::abandoned);
    }
  }
}

}  // namespace tickhall::ratings
