#pragma once

#include <future>

#include "archive/archive.hpp"
#include "features/base/feature.hpp"

namespace tickhall::reviews {

/// Examines the solo results that earlier rules ranked, which a migration has listed in the table `reviews`, and
/// withdraws those that today's rules refute.
struct Reviews final : Feature {
  Reviews(storage::Database& database, archive::Archive& archive, bool any_pace)
      : database(database), archive(archive), any_pace(any_pace) {}

  std::vector<Chore> chores() override;

  storage::Database& database;
  archive::Archive& archive;
  /// The reviews of pace then wait for a start without it.
  bool any_pace;
  /// On a thread of its own, since a judge can take seconds. It gives false once nothing is left.
  std::future<bool> batch;
  bool done = false;
};

}  // namespace tickhall::reviews
