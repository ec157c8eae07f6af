#include "archive/overdue.hpp"

#include "archive/daily.hpp"

namespace tickhall::archive {

namespace {

/// Of rows with a match's id and a player's.
std::vector<matches::Request> resignations(const storage::Rows& seats) {
  std::vector<matches::Request> requests;
  for (const storage::Row& seat : seats) {
    requests.push_back(matches::resignation(seat.text(0), seat.text(1)));
  }
  return requests;
}

}  // namespace

std::vector<matches::Request> overdue_dailies(storage::Connection& sql, Moment now) {
  return resignations(sql.run(R"(SELECT match_id, seats.player_id FROM daily_tries JOIN seats USING (match_id)
                                 WHERE day < $1 AND day >= (SELECT min(day) FROM daily_seeds) LIMIT 500)",
                              {day_of(now)}));
}

void forget_closed_days(storage::Connection& sql, Moment now) {
  sql.run(R"(DELETE FROM daily_seeds WHERE day < $1 AND NOT EXISTS
               (SELECT 1 FROM daily_tries JOIN seats USING (match_id) WHERE daily_tries.day = daily_seeds.day))",
          {day_of(now)});
}

std::vector<matches::Request> abandoned_matches(storage::Connection& sql, Moment now) {
  constexpr std::chrono::hours patience(1);
  std::vector<matches::Request> requests =
      resignations(sql.run("SELECT match_id, player_id FROM seats WHERE superseded = 1 LIMIT 500"));
  for (const storage::Row& row : sql.run(R"(SELECT id FROM matches WHERE waiting = 0 AND saved_at < $1 AND id IN
                                              (SELECT match_id FROM seats WHERE seat = 1 UNION ALL
                                               SELECT match_id FROM seats WHERE player_id BETWEEN 'house-1' AND 'house-9')
                                            LIMIT 500)",
                                         {to_unix_ms(now - patience)})) {
    // Any request brings it back into memory, where it ends because nobody is there.
    requests.push_back({matches::nobody, nullptr, row.text(0), protocol::ListMoves{}});
  }
  return requests;
}

}  // namespace tickhall::archive
