#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "archive/archive.hpp"
#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "features/stakes/score_curve.hpp"
#include "matches/hosting/live_list.hpp"
#include "protocol/messages/stakes.hpp"
#include "support/memo.hpp"

namespace tickhall::stakes {

/// What a spectator follows beyond a match's frames: how its score rose, and what its player plays next.
struct Stakes final : Feature {
  /// It asks every server, and blocks.
  using TailOf = std::function<std::optional<archive::BufferedProgress>(const MatchId&)>;

  Stakes(storage::Database& database, accounts::Players& players, archive::Archive& archive,
         matches::LiveMatches live_matches, TailOf tail_of)
      : database(database),
        players(players),
        archive(archive),
        live_matches(std::move(live_matches)),
        tail_of(std::move(tail_of)) {}

  std::vector<http::Route> routes() override;
  std::vector<sockets::TopicKind> topics() override;

  storage::Database& database;
  accounts::Players& players;
  archive::Archive& archive;
  matches::LiveMatches live_matches;
  TailOf tail_of;
  /// As JSON, by player.
  Memo<std::string> now_playing;

  std::mutex curves_mutex;
  std::map<MatchId, std::shared_ptr<ScoreCurve>> curves;
  /// Those that have to be worked out.
  http::AddressLimit curve_limit{messages::counted_curves(), {.burst = 240, .interval = std::chrono::milliseconds(50)}};
};

}  // namespace tickhall::stakes
