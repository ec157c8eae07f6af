#pragma once

#include "archive/archive.hpp"
#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"
#include "features/watching/replay_cache.hpp"
#include "matches/hosting/live_list.hpp"
#include "protocol/messages/limits.hpp"
#include "support/memo.hpp"

namespace tickhall::watching {

/// The list of live matches, and the replays of finished ones.
struct Watching final : Feature {
  Watching(storage::Database& database, accounts::Players& players, archive::Archive& archive,
           matches::LiveMatches live_matches)
      : database(database), players(players), archive(archive), live_matches(std::move(live_matches)) {}

  std::vector<http::Route> routes() override;
  std::vector<sockets::TopicKind> topics() override;

  storage::Database& database;
  accounts::Players& players;
  archive::Archive& archive;
  matches::LiveMatches live_matches;
  /// The rows of each live list, as JSON.
  Memo<std::vector<std::string>> live_rows;

  ReplayCache open_replays;
  /// Those that are downloaded or opened.
  http::AddressLimit replays{messages::counted_replays()};
  http::AddressLimit pages{messages::counted_pages_of_frames(),
                           {.burst = 240, .interval = std::chrono::milliseconds(50)}};
};

}  // namespace tickhall::watching
