#pragma once

#include <vector>

#include "features/base/sweep.hpp"
#include "storage/database.hpp"

namespace tickhall {

/// Goes through all the sweeps in small steps, rests, and starts again. It writes only where something is due.
class Expiry {
 public:
  Expiry(storage::Database& database, std::vector<Sweep> sweeps) : database_(&database), sweeps_(std::move(sweeps)) {}

  /// One short transaction at most.
  void step(Moment now);

  [[nodiscard]] bool resting(Moment now) const;

 private:
  storage::Rows next_rows(storage::Connection& sql, Moment now) const;
  /// Returns the key to go on from.
  SweepKey expire_some(storage::Connection& sql, Moment now) const;

  storage::Database* database_;
  /// Each may leave work for those after it.
  std::vector<Sweep> sweeps_;
  std::size_t sweep_ = 0;
  SweepKey last_;
  Moment rests_until_;
};

}  // namespace tickhall
