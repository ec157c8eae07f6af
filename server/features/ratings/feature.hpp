#pragma once

#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"

namespace tickhall::ratings {

/// Works out ratings from matches of several seats. The leaderboards list them. A guest has none, so a merge has
/// nothing to move.
struct Ratings final : Feature {
  Ratings(storage::Database& database, accounts::Players& players) : database(database), players(players) {}

  std::vector<http::Route> routes() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
};

}  // namespace tickhall::ratings
