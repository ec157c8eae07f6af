#include "features/leaderboards/rank_counts.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "storage/batches.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;
using storage::Row;

constexpr std::int64_t entries_a_span = 128;
constexpr std::int64_t spans_a_section = 64;

storage::Rows uneven_span(Connection& sql) {
  return sql.run("SELECT * FROM rank_spans WHERE uneven = 1 ORDER BY leaderboard LIMIT 1");
}

/// What is too much for once stays in the last piece, which is cut next.
void cut_span(Connection& sql, const ListingKey& listing, const Row& span) {
  const auto [leaderboard, period, standing] = listing;
  std::int64_t left = span.integer("players");
  const storage::Rows starts = sql.run(
      R"(SELECT first_key, second_key, result_id
         FROM (SELECT *, row_number() OVER (ORDER BY first_key, second_key, result_id) AS place
               FROM (SELECT first_key, second_key, result_id FROM bests
                     WHERE leaderboard = $1 AND period = $2 AND standing = $3
                       AND (first_key, second_key, result_id) >= ($4, $5, $6)
                     ORDER BY first_key, second_key, result_id LIMIT $7) AS entries) AS numbered
         WHERE place % $8 = 1 AND place > 1 ORDER BY place)",
      {leaderboard, period, standing, span.integer("first_key"), span.integer("second_key"), span.integer("result_id"),
       std::min(left - (entries_a_span / 2), 32 * entries_a_span), entries_a_span});
  std::vector<storage::Parameter> values;
  const auto add = [&](const Row& start, std::int64_t players) {
    values.insert(values.end(), {listing.leaderboard, listing.period, listing.standing, start.integer("first_key"),
                                 start.integer("second_key"), start.integer("result_id"), players});
    left -= players;
  };
  add(span, entries_a_span);
  for (const Row& start : starts) add(start, &start == &starts.back() ? left : entries_a_span);
  storage::run_in_batches(
      sql,
      "INSERT INTO rank_spans (leaderboard, period, standing, first_key, second_key, result_id, players) VALUES {}", 7,
      values);
}

/// The first begins before every key, so that it takes in a span that a trigger puts in front.
void make_sections(Connection& sql, const ListingKey& listing) {
  const auto [leaderboard, period, standing] = listing;
  sql.run("DELETE FROM rank_sections WHERE leaderboard = $1 AND period = $2 AND standing = $3",
          {leaderboard, period, standing});
  sql.run(R"(INSERT INTO rank_sections (leaderboard, period, standing, first_key, second_key, result_id, players)
             SELECT $1, $2, $3, CASE WHEN place = 1 THEN $4 ELSE first_key END, second_key, result_id, players
             FROM (SELECT first_key, second_key, result_id, row_number() OVER in_order AS place,
                          sum(players) OVER (in_order ROWS BETWEEN CURRENT ROW AND $5 FOLLOWING) AS players
                   FROM rank_spans WHERE leaderboard = $1 AND period = $2 AND standing = $3
                   WINDOW in_order AS (ORDER BY first_key, second_key, result_id)) AS numbered
             WHERE place % ($5 + 1) = 1)",
          {leaderboard, period, standing, std::numeric_limits<std::int64_t>::min(), spans_a_section - 1});
}

}  // namespace

// Each scan ends by a LIMIT, since PostgreSQL reads on past a row's upper bound for as long as the first column ties.
// Without each plus sign, SQLite would seek by the first column alone.
std::int64_t count_better(Connection& sql, const ListingKey& listing, std::array<std::int64_t, 2> key) {
  return sql.integer(
      R"(WITH section AS (SELECT first_key, second_key, result_id FROM rank_sections
                          WHERE leaderboard = $1 AND period = $2 AND standing = $3 AND (first_key, second_key) < ($4, $5)
                          ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1),
              span AS (SELECT first_key, second_key, result_id, players FROM rank_spans
                       WHERE leaderboard = $1 AND period = $2 AND standing = $3 AND (first_key, second_key) < ($4, $5)
                       ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1)
         SELECT (SELECT coalesce(sum(players), 0) FROM rank_sections
                 WHERE leaderboard = $1 AND period = $2 AND standing = $3
                   AND (first_key, second_key, result_id) < (SELECT * FROM section))
              + (SELECT coalesce(sum(players), 0)
                 FROM (SELECT first_key, second_key, result_id, players FROM rank_spans
                       WHERE leaderboard = $1 AND period = $2 AND standing = $3
                         AND (first_key, second_key, result_id) >= (SELECT +first_key, +second_key, +result_id FROM section)
                       ORDER BY first_key, second_key, result_id LIMIT $6) AS spans
                 WHERE (first_key, second_key, result_id) < (SELECT first_key, second_key, result_id FROM span))
              + (SELECT count(*)
                 FROM (SELECT first_key, second_key FROM bests
                       WHERE leaderboard = $1 AND period = $2 AND standing = $3
                         AND (first_key, second_key, result_id) >= (SELECT +first_key, +second_key, +result_id FROM span)
                       ORDER BY first_key, second_key, result_id
                       LIMIT coalesce((SELECT players FROM span), 0)) AS entries
                 WHERE (first_key, second_key) < ($4, $5)))",
      {listing.leaderboard, listing.period, listing.standing, key[0], key[1], spans_a_section});
}

bool has_uneven_span(Connection& sql) {
  return !uneven_span(sql).empty();
}

bool recut_span(Connection& sql) {
  const storage::Rows found = uneven_span(sql);
  if (found.empty()) return false;
  const Row& span = found[0];
  const ListingKey listing{span.text("leaderboard"), span.text("period"), span.text("standing")};
  sql.run(R"(DELETE FROM rank_spans WHERE leaderboard = $1 AND period = $2 AND standing = $3
             AND first_key = $4 AND second_key = $5 AND result_id = $6)",
          {listing.leaderboard, listing.period, listing.standing, span.integer("first_key"), span.integer("second_key"),
           span.integer("result_id")});
  if (span.integer("players") > 0) cut_span(sql, listing, span);
  make_sections(sql, listing);
  return true;
}

}  // namespace tickhall::leaderboards
