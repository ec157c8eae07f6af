#pragma once

#include <nlohmann/json.hpp>
#include <utility>
#include "features/accounts/feature.hpp"
#include "features/base/feature_list.hpp"
#include "features/history/feature.hpp"
#include "features/leaderboards/feature.hpp"
#include "features/library/feature.hpp"
#include "features/ratings/feature.hpp"
#include "features/tournaments/feature.hpp"

namespace tickhall::tests {

/// The features that have hooks and sweeps, on a database with no server around it.
class StoredFeatures : Interface {
 public:
  explicit StoredFeatures(storage::Database& database) : archive_(database, current_moment, {}) {
    auto& players = all_.add<accounts::Accounts>(database, settings_, all_, sockets_, Task(), false).players;
    all_.add<leaderboards::Leaderboards>(database, players, changes_);
    all_.add<ratings::Ratings>(database, players);
    all_.add<history::History>(
        database, players, archive_, [this](const matches::Request& request) { told_.push_back(request.match); }, all_,
        tournaments::is_in_tournament);
    all_.add<library::Library>(database, players, leaderboards::bests_of);
    all_.add<tournaments::Tournaments>(database, players, changes_, TellMatch(), matches::LiveMatches(), wrong_codes_,
                                       sockets_);
  }

  Feature& all() { return all_; }
  archive::Archive::Listener listener() {
    return {.record = std::bind_front(&Feature::on_result, &all_),
            .started = std::bind_front(&Feature::on_start, &all_)};
  }
  std::vector<MatchId> take_told_matches() { return std::exchange(told_, {}); }

 private:
  http::Settings settings_;
  http::AddressLimit wrong_codes_{messages::counted_tournaments(), {.burst = 1, .interval = std::chrono::seconds(1)}};
  sockets::Changes changes_;
  sockets::SocketHandlers sockets_;
  archive::Archive archive_;
  std::vector<MatchId> told_;
  FeatureList all_;
};

}  // namespace tickhall::tests
