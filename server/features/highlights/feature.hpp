#pragma once

#include <string>

#include "features/base/feature.hpp"
#include "sockets/changes.hpp"
#include "storage/database.hpp"
#include "support/memo.hpp"

namespace tickhall::highlights {

/// New records and the best recent runs, for the TV. It keeps nothing of its own, so whatever takes a result off the
/// leaderboards takes it out of here too.
struct Highlights final : Feature {
  Highlights(storage::Database& database, sockets::Changes& changes) : database(database), changes(changes) {}

  std::vector<http::Route> routes() override;
  std::vector<sockets::TopicKind> topics() override;
  void after_result(const Result& result) override;

  storage::Database& database;
  sockets::Changes& changes;
  Memo<std::string> bodies;
};

}  // namespace tickhall::highlights
