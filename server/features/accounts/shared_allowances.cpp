#include "features/accounts/shared_allowances.hpp"

#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::accounts {

using std::chrono::milliseconds;
using storage::Connection;

// The same bucket as an Allowance, by the database's clock.
Clock::duration SharedAllowances::take(const std::string& key) {
  return database_->write_alongside([&](Connection& sql) {
    const std::int64_t until_full =
        sql.integer(R"(INSERT INTO allowances (key, full_at) VALUES ($1, now() + $2 * interval '1 ms') ON CONFLICT (key)
                   DO UPDATE SET full_at = greatest(allowances.full_at, now()) + $2 * interval '1 ms'
                   RETURNING CAST(1000 * extract(epoch FROM full_at - now()) AS BIGINT))",
                    {row_key(key), rate_.interval / milliseconds(1)});
    const Clock::duration wait = milliseconds(until_full) - (rate_.burst * rate_.interval);
    if (wait <= Clock::duration::zero()) return Clock::duration::zero();
    put_back(sql, key);
    return wait;
  });
}

void SharedAllowances::give_back(const std::string& key) {
  try {
    database_->write_alongside([&](Connection& sql) { put_back(sql, key); });
  } catch (const storage::Failure& failure) {
    log::warning("A good login stays counted as a failed one.", {{"why", failure.what()}});
  }
}

std::string SharedAllowances::row_key(const std::string& key) const {
  return digest(std::string(name_).append(key));
}

void SharedAllowances::put_back(Connection& sql, const std::string& key) const {
  sql.run("UPDATE allowances SET full_at = full_at - $2 * interval '1 ms' WHERE key = $1",
          {row_key(key), rate_.interval / milliseconds(1)});
}

void forget_full_allowances(Connection& sql) {
  sql.run("DELETE FROM allowances WHERE full_at < now()");
}

}  // namespace tickhall::accounts
