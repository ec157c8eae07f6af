#include "features/leaderboards/ranking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <sstream>

#include "archive/players.hpp"
#include "protocol/messages/leaderboards.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;

constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
constexpr Position before_everything{{lowest, lowest}, 0};

constexpr std::string_view select_entries = R"(
  SELECT players.id, name, kind, measures, match_id, finished_at, first_key, second_key, result_id,
         (SELECT variant FROM matches WHERE matches.id = match_id) AS variant
  FROM bests JOIN results ON results.id = result_id JOIN players ON players.id = bests.player_id
  WHERE leaderboard = $1 AND period = $2)";

std::string write_cursor(Position position) {
  return fmt::format("{}_{}_{}", position.key[0], position.key[1], position.result);
}

Position read_cursor(const std::string& cursor) {
  Position position;
  std::istringstream text(cursor);
  char separator = 0;
  text >> position.key[0] >> separator >> position.key[1] >> separator >> position.result;
  if (write_cursor(position) != cursor) {
    throw Refusal(errors::bad_request, messages::bad_cursor());
  }
  return position;
}

std::vector<Entry> read_entries(const storage::Rows& rows) {
  std::vector<Entry> entries;
  for (const storage::Row& row : rows) {
    entries.push_back({.player = archive::read_player(row),
                       .measures = parse_measures(row.text("measures")),
                       .match = row.text("match_id"),
                       .finished_at = row.moment("finished_at"),
                       .position = {{row.integer("first_key"), row.integer("second_key")}, row.integer("result_id")},
                       .variant = row.text("variant")});
  }
  return entries;
}

bool is_bot(const Entry& entry) {
  return entry.player.kind == PlayerKind::bot;
}

/// The accounts, or else the bots, on one leaderboard in one period.
class Listing {
 public:
  Listing(Connection& sql, const Query& query) : sql_(&sql), query_(&query) {}

  [[nodiscard]] std::vector<Entry> after(Position position, std::int64_t limit) const {
    return neighbours(">", "ASC", position, limit);
  }

  [[nodiscard]] std::vector<Entry> before(Position position, std::int64_t limit) const {
    std::vector<Entry> entries = neighbours("<", "DESC", position, limit);
    std::ranges::reverse(entries);
    return entries;
  }

  [[nodiscard]] std::int64_t rank_of(Position position) { return count_before({position.key, 0}) + 1; }

  /// Equal entries share a rank, and a guest among them pushes nobody down.
  void number(std::vector<Entry>& entries) {
    if (entries.empty()) return;
    std::int64_t rank = rank_of(entries.front().position);
    std::int64_t listed_before = count_before(entries.front().position);
    auto key = entries.front().position.key;
    for (Entry& entry : entries) {
      if (entry.position.key != key) rank = listed_before + 1;
      key = entry.position.key;
      entry.rank = rank;
      if (entry.player.kind != PlayerKind::guest) ++listed_before;
    }
  }

 private:
  [[nodiscard]] std::vector<Entry> neighbours(std::string_view side, std::string_view order, Position position,
                                              std::int64_t limit) const {
    const std::string select = fmt::format(
        R"({0} AND bests.standing = $7 AND (first_key, second_key, result_id) {1} ($3, $4, $5)
           ORDER BY first_key {2}, second_key {2}, result_id {2} LIMIT $6)",
        select_entries, side, order);
    return read_entries(sql_->run(select, {query_->leaderboard, query_->period, position.key[0], position.key[1],
                                           position.result, limit, standing()}));
  }

  /// Those with a better first measure are tallied. Those with the same are counted, and may be nearly everybody, so
  /// that goes on from the nearest position counted to before.
  [[nodiscard]] std::int64_t count_before(Position position) {
    const auto [first, second] = position.key;
    const std::array start{first, lowest, lowest};
    if (!counts_.contains(start)) counts_[start] = count_better_than(first);
    const std::array end{first, second, position.result};
    const auto [from, counted] = *std::prev(counts_.upper_bound(end));
    const storage::Rows between = sql_->run(
        R"(SELECT count(*) FROM bests WHERE leaderboard = $1 AND period = $2 AND standing = $3 AND first_key = $4
                     AND (second_key, result_id) >= ($5, $6) AND (second_key, result_id) < ($7, $8))",
        {query_->leaderboard, query_->period, standing(), first, from[1], from[2], second, position.result});
    return counts_[end] = counted + between.at(0).integer();
  }

  [[nodiscard]] std::int64_t count_better_than(std::int64_t first_key) const {
    const storage::Rows sum = sql_->run(R"(SELECT coalesce(sum(players), 0) FROM tallies
                                           WHERE leaderboard = $1 AND period = $2 AND standing = $3 AND first_key < $4)",
                                        {query_->leaderboard, query_->period, standing(), first_key});
    return sum.at(0).integer();
  }

  [[nodiscard]] std::string_view standing() const { return query_->bots ? "bot" : "account"; }

  Connection* sql_;
  const Query* query_;
  std::map<std::array<std::int64_t, 3>, std::int64_t> counts_;
};

std::optional<Entry> unranked_entry_of(Connection& sql, const std::string& leaderboard, const std::string& period,
                                       const PlayerId& player) {
  const std::vector<Entry> found =
      read_entries(sql.run(fmt::format("{} AND bests.player_id = $3", select_entries), {leaderboard, period, player}));
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

}  // namespace

std::string leaderboard_key(std::string_view game, std::string_view records, std::string_view by) {
  return fmt::format("{}/{}/{}", game, records, by);
}

void offer_best(Connection& sql, const std::string& leaderboard, const Player& player, Position position,
                Moment finished_at) {
  for (const Period period : periods) {
    sql.run(
        R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
               SELECT $1, $2, id, standing, $4, $5, $6 FROM players WHERE id = $3 AND kind <> 'house'
               ON CONFLICT (player_id, leaderboard, period) DO UPDATE
               SET first_key = excluded.first_key, second_key = excluded.second_key, result_id = excluded.result_id
               WHERE (excluded.first_key, excluded.second_key) < (bests.first_key, bests.second_key))",
        {leaderboard, period_key(period, finished_at), player.id, position.key[0], position.key[1], position.result});
  }
}

std::optional<Measures> best_of(Connection& sql, const std::string& leaderboard, const PlayerId& player) {
  const auto rows = sql.run(R"(SELECT measures FROM bests JOIN results ON results.id = result_id
                               WHERE leaderboard = $1 AND period = 'all' AND bests.player_id = $2)",
                            {leaderboard, player});
  return rows.empty() ? std::nullopt : std::optional(parse_measures(rows[0].text()));
}

std::optional<Entry> entry_of(Connection& sql, const std::string& leaderboard, const std::string& period,
                              const PlayerId& player) {
  std::optional<Entry> entry = unranked_entry_of(sql, leaderboard, period, player);
  if (!entry) return std::nullopt;
  const Query own_kind{.leaderboard = leaderboard, .period = period, .bots = is_bot(*entry)};
  entry->rank = Listing(sql, own_kind).rank_of(entry->position);
  return entry;
}

Page read_page(Connection& sql, const Query& query) {
  Listing listing(sql, query);
  Page page;
  if (query.viewer) page.own = unranked_entry_of(sql, query.leaderboard, query.period, *query.viewer);
  if (page.own && query.bots && !is_bot(*page.own)) page.own.reset();

  Position last = query.cursor ? read_cursor(*query.cursor) : before_everything;
  if (query.around_viewer && page.own && is_bot(*page.own) == query.bots && !query.cursor) {
    last = page.own->position;
    page.entries = listing.before(last, query.limit / 2);
    page.entries.push_back(*page.own);
  }
  // One more than fits shows whether there is a next page.
  std::ranges::move(listing.after(last, query.limit - std::ssize(page.entries) + 1), std::back_inserter(page.entries));
  if (std::ssize(page.entries) > query.limit) {
    page.entries.pop_back();
    page.next = write_cursor(page.entries.back().position);
  }
  listing.number(page.entries);
  if (page.own && is_bot(*page.own) == query.bots) {
    page.own->rank = listing.rank_of(page.own->position);
  } else if (page.own) {
    page.own = entry_of(sql, query.leaderboard, query.period, *query.viewer);
  }
  return page;
}

}  // namespace tickhall::leaderboards
