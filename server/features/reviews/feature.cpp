#include "features/reviews/feature.hpp"

#include <chrono>
#include <functional>

#include "features/leaderboards/withdrawal.hpp"
#include "games/registry.hpp"
#include "matches/log/log_reader.hpp"
#include "matches/log/timeline.hpp"
#include "support/log.hpp"

namespace tickhall::reviews {
namespace {

using storage::Connection;
using storage::Row;

/// Those on a leaderboard first. Each reason has its own queue, and they take turns.
storage::Rows next_reviews(Connection& sql, Unranked reason) {
  return sql.run(R"(SELECT result_id, match_id, log_expired FROM reviews
                    JOIN results ON results.id = result_id JOIN matches ON matches.id = match_id
                    WHERE reason = $1 ORDER BY can_wait, result_id LIMIT 500)",
                 {name_of(reason)});
}

bool fails(archive::Archive& archive, const Row& review, Unranked reason) {
  const std::optional<matches::StoredMatch> match = archive.find(review.text("match_id"));
  if (!match || !match->result || match->result->unranked) return false;
  const matches::Header& header = match->header;
  const games::Game& game = games::game_of(header.game);
  if (review.flag("log_expired")) {
    return game.too_fast != nullptr && game.too_fast(match->result->seats.at(0).measures);
  }
  try {
    matches::Timeline timeline(header);
    matches::LogReader entries(matches::stored_log(archive, header.id));
    timeline.replay(entries, matches::Timeline::Verdicts::believe);
    const games::SeatOutcome seat = timeline.outcome().seats.at(0);
    return reason == Unranked::pace ? seat.too_fast : game.refutes(header.setup, header.seed, seat.solution);
  } catch (const Refusal& refusal) {
    log::warning("A result cannot be examined, and stays ranked.", {{"match", header.id}, {"why", refusal.what()}});
    return false;
  }
}

void withdraw_and_review_next_best(Connection& sql, std::int64_t result, Unranked reason) {
  // The operator may have struck it meanwhile.
  if (!sql.any("SELECT 1 FROM results WHERE id = $1 AND unranked = ''", {result})) return;
  leaderboards::withdraw(sql, result, reason);
  sql.send(R"(UPDATE reviews SET can_wait = 0 WHERE result_id IN
               (SELECT result_id FROM bests WHERE player_id = (SELECT player_id FROM results WHERE id = $1)))",
           {result});
}

/// Works for about a second. False if no review was left.
bool review_some(Reviews& feature, Unranked reason) {
  const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  do {
    const storage::Rows next = feature.database.read([&](Connection& sql) { return next_reviews(sql, reason); });
    if (next.empty()) return false;
    std::vector<std::int64_t> examined;
    bool failed = false;
    // A withdrawal changes which comes next, and is enough work for one transaction.
    for (const Row& review : next) {
      examined.push_back(review.integer("result_id"));
      failed = fails(feature.archive, review, reason);
      if (failed || std::chrono::steady_clock::now() >= until) break;
    }
    feature.database.write([&](Connection& sql) {
      if (failed) withdraw_and_review_next_best(sql, examined.back(), reason);
      for (const std::int64_t result : examined) sql.send("DELETE FROM reviews WHERE result_id = $1", {result});
    });
  } while (std::chrono::steady_clock::now() < until);
  return true;
}

bool review_batch(Reviews& feature) {
  const bool more = !feature.any_pace && review_some(feature, Unranked::pace);
  return review_some(feature, Unranked::refuted) || more;
}

void keep_reviewing(Reviews& feature) {
  if (feature.batch.valid()) {
    if (feature.batch.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    feature.done = !feature.batch.get();
  }
  if (!feature.done) feature.batch = std::async(std::launch::async, review_batch, std::ref(feature));
}

}  // namespace

std::vector<Chore> Reviews::chores() {
  return {{"review earlier results", Chore::Who::the_leader, {}, [this] { keep_reviewing(*this); }}};
}

}  // namespace tickhall::reviews
