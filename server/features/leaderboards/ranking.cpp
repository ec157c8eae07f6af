#include "features/leaderboards/ranking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <sstream>

#include "archive/players.hpp"
#include "features/leaderboards/group_bests.hpp"
#include "features/leaderboards/rank_counts.hpp"
#include "protocol/messages/leaderboards.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;

constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
constexpr Position before_everything{{lowest, lowest}, 0};

constexpr std::string_view select_entries = R"(
  SELECT players.id, name, kind, look, unlisted, measures, finished_at, first_key, second_key, result_id,
         coalesce((SELECT id FROM matches WHERE matches.id = match_id AND log_expired = 0), '') AS replay,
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
    entries.push_back({.player = archive::read_participant(row),
                       .measures = parse_measures(row.text("measures")),
                       .match = row.text("replay"),
                       .finished_at = row.moment("finished_at"),
                       .position = {{row.integer("first_key"), row.integer("second_key")}, row.integer("result_id")},
                       .variant = row.text("variant")});
  }
  return entries;
}

bool is_bot(const Entry& entry) {
  return entry.player.kind == PlayerKind::bot;
}

const std::string& select_entry() {
  static const std::string select = fmt::format("{} AND bests.player_id = $3", select_entries);
  return select;
}

/// The accounts, or else the bots, on one leaderboard in one period: of the whole hall, or of one group.
class Listing {
 public:
  Listing(Connection& sql, const Query& query) : sql_(&sql), query_(&query) {
    if (!query.group.empty()) group_ = group_bests(sql, query);
  }

  [[nodiscard]] std::vector<Entry> after(Position position, std::int64_t limit) const {
    if (!group_) return neighbours(">", "ASC", position, limit);
    const auto first = std::ranges::upper_bound(*group_, position, {}, &GroupBest::position);
    return entries_of({first, std::ranges::next(first, limit, group_->end())});
  }

  [[nodiscard]] std::vector<Entry> before(Position position, std::int64_t limit) const {
    if (group_) {
      const auto end = std::ranges::lower_bound(*group_, position, {}, &GroupBest::position);
      return entries_of({std::ranges::prev(end, limit, group_->begin()), end});
    }
    std::vector<Entry> entries = neighbours("<", "DESC", position, limit);
    std::ranges::reverse(entries);
    return entries;
  }

  [[nodiscard]] std::int64_t count_before(Position position) const {
    if (!group_) return count_better(*sql_, {query_->leaderboard, query_->period, standing()}, position.key);
    return std::ranges::lower_bound(*group_, Position{position.key, lowest}, {}, &GroupBest::position) -
           group_->begin();
  }

  /// Equal entries share a rank, and a viewer who is not listed pushes nobody down.
  void number(std::vector<Entry>& entries) const {
    std::int64_t listed_before = 0;
    const Entry* before = nullptr;
    for (Entry& entry : entries) {
      const bool tied = before != nullptr && before->position.key == entry.position.key;
      // The page may begin amid equals, so those ahead of the second rank are counted too.
      if (!tied && (before == nullptr || before->position.key == entries.front().position.key)) {
        listed_before = count_before(entry.position);
      }
      entry.rank = tied ? before->rank : listed_before + 1;
      if (group_ || (entry.player.kind != PlayerKind::guest && !entry.player.unlisted)) ++listed_before;
      before = &entry;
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

  [[nodiscard]] std::vector<Entry> entries_of(std::span<const GroupBest> bests) const {
    std::vector<storage::Parameter> keys;
    for (const GroupBest& best : bests) keys.insert(keys.end(), {query_->leaderboard, query_->period, best.player});
    std::vector<Entry> entries;
    for (const storage::Rows& rows : sql_->run_for_each(select_entry(), 3, keys)) {
      std::ranges::move(read_entries(rows), std::back_inserter(entries));
    }
    return entries;
  }

  [[nodiscard]] std::string_view standing() const { return query_->bots ? "bot" : "account"; }

  Connection* sql_;
  const Query* query_;
  std::optional<std::vector<GroupBest>> group_;
};

std::optional<Entry> unranked_entry_of(Connection& sql, const std::string& leaderboard, const std::string& period,
                                       const PlayerId& player) {
  const std::vector<Entry> found = read_entries(sql.run(select_entry(), {leaderboard, period, player}));
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::int64_t rank_among_own_kind(Connection& sql, const std::string& leaderboard, const std::string& period,
                                 const Entry& entry) {
  return count_better(sql, {leaderboard, period, is_bot(entry) ? "bot" : "account"}, entry.position.key) + 1;
}

}  // namespace

std::string leaderboard_key(std::string_view game, std::string_view records, std::string_view by) {
  return fmt::format("{}/{}/{}", game, records, by);
}

void offer_best(Connection& sql, const std::string& leaderboard, const Player& player, Position position,
                Moment finished_at) {
  for (const Period period : periods) {
    sql.send(
        R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
               SELECT $1, $2, id, standing, $4, $5, $6 FROM players WHERE id = $3 AND kind <> 'house'
               ON CONFLICT (player_id, leaderboard, period) DO UPDATE
               SET first_key = excluded.first_key, second_key = excluded.second_key, result_id = excluded.result_id
               WHERE (excluded.first_key, excluded.second_key) < (bests.first_key, bests.second_key))",
        {leaderboard, period_key(period, finished_at), player.id, position.key[0], position.key[1], position.result});
  }
}

std::optional<Entry> entry_of(Connection& sql, const std::string& leaderboard, const std::string& period,
                              const PlayerId& player) {
  std::optional<Entry> entry = unranked_entry_of(sql, leaderboard, period, player);
  if (!entry) return std::nullopt;
  entry->rank = rank_among_own_kind(sql, leaderboard, period, *entry);
  return entry;
}

Ladder read_ladder(Connection& sql, const Query& query, std::int64_t first_key) {
  const Listing listing(sql, query);
  Ladder ladder;
  for (Entry& best : listing.after(before_everything, 1)) ladder.record.emplace(std::move(best)).rank = 1;
  for (Position behind{{first_key + 1, lowest}}; ladder.rungs.size() < Ladder::most_rungs;) {
    std::vector<Entry> found = listing.before(behind, 1);
    if (found.empty()) break;
    Entry& rung = ladder.rungs.emplace_back(std::move(found[0]));
    rung.rank = listing.count_before(behind);
    behind.key[0] = rung.position.key[0];
  }
  return ladder;
}

Page read_page(Connection& sql, const Query& query) {
  const Listing listing(sql, query);
  Page page;
  if (query.viewer) page.own = unranked_entry_of(sql, query.leaderboard, query.period, *query.viewer);
  if (page.own && query.bots && !is_bot(*page.own)) page.own.reset();
  if (page.own) {
    page.own->rank = query.group.empty() ? rank_among_own_kind(sql, query.leaderboard, query.period, *page.own)
                                         : listing.count_before(page.own->position) + 1;
  }
  if (query.limit == 0) return page;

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
  return page;
}

}  // namespace tickhall::leaderboards
