#pragma once

#include <mutex>
#include <span>

#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"
#include "features/leaderboards/standings.hpp"
#include "games/game.hpp"
#include "sockets/changes.hpp"
#include "support/allowance.hpp"
#include "support/memo.hpp"

namespace tickhall::leaderboards {

/// A page as a stranger gets it.
struct PublicPage {
  Page page;
  /// The fields `entries` and `next`, as JSON.
  std::string fields;
};

/// Each player's bests and ratings, and their order.
struct Leaderboards final : Feature {
  Leaderboards(storage::Database& database, accounts::Players& players, sockets::Changes& changes)
      : database(database), players(players), changes(changes) {}

  std::vector<http::Route> routes() override;
  std::vector<sockets::TopicKind> topics() override;
  std::vector<Chore> chores() override;
  std::vector<Sweep> sweeps() override;
  std::vector<std::string> kept_logs() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  void after_result(const Result& result) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;

  /// Works on the standings, if there is work, for about `most`.
  void score_levels(Scoring which, Clock::duration most);

  storage::Database& database;
  accounts::Players& players;
  sockets::Changes& changes;
  Memo<PublicPage> pages;
  /// As JSON.
  Memo<std::string> ladders;
  /// Held by the one request that brings the standings up to date.
  std::mutex catching_up;
};

/// A player's best measures on each leaderboard, as a JSON object for each variant.
nlohmann::json bests_of(storage::Connection& sql, const games::Game& game, std::span<const games::Variant> variants,
                        const PlayerId& player);

}  // namespace tickhall::leaderboards
