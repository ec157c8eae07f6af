#pragma once

#include <functional>
#include <string>
#include <vector>

#include "matches/store.hpp"
#include "storage/database.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

struct UnfinishedMatch {
  MatchId id;
  std::string game;
  std::string variant;
};

/// Keeps matches, their logs and their results in the database.
class Archive final : public matches::Store {
 public:
  /// `on_ranked` hears of each ranked result once it is committed, on the thread that saved it.
  Archive(storage::Database& database, Calendar calendar, std::function<void(const Result&)> on_ranked);

  matches::Receipt save(const matches::Batch& batch) override;
  std::optional<matches::StoredMatch> find(const MatchId& match) override;
  std::string log_of(const MatchId& match) override;

  /// The newest first.
  std::vector<UnfinishedMatch> unfinished_matches_of(const PlayerId& player);

 private:
  storage::Database* database_;
  Calendar calendar_;
  std::function<void(const Result&)> on_ranked_;
};

}  // namespace tickhall::archive
