#include "features/base/expiry.hpp"

#include <algorithm>

#include "features/base/clock_gaps.hpp"

namespace tickhall {
namespace {

using storage::Connection;

constexpr std::chrono::minutes rest(10);
/// A transaction takes on no more rows after this long, since results wait behind it. What is only sent to
/// PostgreSQL takes no time here, and is bounded by the few rows that a sweep selects.
constexpr std::chrono::milliseconds longest_work(10);

SweepKey key_of(const storage::Row& row) {
  return {row.integer("number"), row.text("text")};
}

bool is_due(const storage::Row& row) {
  return row.flag("due");
}

}  // namespace

void Expiry::step(Moment now) {
  while (!resting(now)) {
    const storage::Rows rows = database_->read([&](Connection& sql) { return next_rows(sql, now); });
    if (!rows.empty()) {
      last_ = std::ranges::any_of(rows, is_due)
                  ? database_->write([&](Connection& sql) { return expire_some(sql, now); })
                  : key_of(rows.back());
      break;
    }
    last_ = {};
    sweep_ = (sweep_ + 1) % sweeps_.size();
    if (sweep_ == 0) rests_until_ = now + rest;
  }
}

bool Expiry::resting(Moment now) const {
  return now < rests_until_ && now >= rests_until_ - rest;  // The clock may have been put back.
}

storage::Rows Expiry::next_rows(Connection& sql, Moment now) const {
  const Sweep& sweep = sweeps_[sweep_];
  return sql.run(sweep.next_rows, {counted_back(sql, now, sweep.age), last_.number, last_.text});
}

SweepKey Expiry::expire_some(Connection& sql, Moment now) const {
  const storage::Rows rows = next_rows(sql, now);  // Again, since they may have changed.
  const auto deadline = std::chrono::steady_clock::now() + longest_work;
  SweepKey done = last_;
  for (const storage::Row& row : rows) {
    if (is_due(row) && sweeps_[sweep_].expire(sql, key_of(row), now)) break;
    done = key_of(row);
    if (std::chrono::steady_clock::now() >= deadline) break;
  }
  return done;
}

}  // namespace tickhall
