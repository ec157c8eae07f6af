#include "features/base/clock_gaps.hpp"

#include <algorithm>

namespace tickhall {
namespace {

using storage::Connection;

constexpr std::chrono::minutes shortest_gap(5);
constexpr Moment::duration longest_counted = std::chrono::days(1);

Moment last_reading(Connection& sql, Moment now) {
  // The last use of a login stands in for it in a database that has none yet.
  const storage::Rows rows =
      sql.run("SELECT coalesce((SELECT max(read_at) FROM clock_readings), (SELECT max(used_at) FROM logins))");
  return rows.at(0).is_null() ? now : rows.at(0).moment();
}

}  // namespace

void store_clock_reading(Connection& sql, Moment now) {
  const Moment last = last_reading(sql, now);
  // A clock that was put back again has not passed these yet.
  sql.run("DELETE FROM clock_gaps WHERE ended_at > $1", {now + shortest_gap});
  if (now - last > shortest_gap) {
    sql.run("DELETE FROM clock_gaps WHERE ended_at < $1 AND ended_at - began_at <= $2",
            {last - longest_counted, longest_counted.count()});
    sql.run("INSERT INTO clock_gaps (ended_at, began_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", {now, last});
  }
  sql.run("DELETE FROM clock_readings");
  sql.run("INSERT INTO clock_readings (read_at) VALUES ($1)", {now});
}

Moment counted_back(Connection& sql, Moment now, Moment::duration age) {
  Moment moment = now - age;
  const Moment::duration counted = std::clamp<Moment::duration>(age, shortest_gap, longest_counted);
  const auto leave_out = [&](Moment began, Moment ended) {
    if (ended - began > counted && moment < std::min(ended, now)) moment -= ended - began;
  };
  for (const storage::Row& last : sql.run("SELECT read_at FROM clock_readings")) {
    leave_out(last.moment(), now);
  }
  for (const storage::Row& gap :
       sql.run("SELECT began_at, ended_at FROM clock_gaps ORDER BY ended_at DESC LIMIT 500")) {
    leave_out(gap.moment("began_at"), gap.moment("ended_at"));
  }
  return moment;
}

}  // namespace tickhall
