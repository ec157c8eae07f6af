#pragma once

#include <vector>

#include "storage/database.hpp"
#include "upkeep/sweeps.hpp"

namespace tickhall::upkeep {

/// Goes through all the sweeps in small steps, rests, and starts again. It writes only where something is due.
class Expiry {
 public:
  explicit Expiry(storage::Database& database) : database_(&database) {}

  /// One short transaction at most. The caller is to resign the seats that it returns.
  std::vector<AbandonedSeat> step(Moment now);

  [[nodiscard]] bool resting(Moment now) const;

 private:
  storage::Rows next_rows(storage::Connection& sql, Moment now) const;
  /// Returns the key to go on from.
  Key expire_some(storage::Connection& sql, Moment now, std::vector<AbandonedSeat>& abandoned) const;

  storage::Database* database_;
  std::size_t sweep_ = 0;
  Key last_;
  Moment rests_until_;
};

}  // namespace tickhall::upkeep
