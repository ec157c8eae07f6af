#pragma once

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "storage/database.hpp"

namespace tickhall::profiles {

/// What anybody may see of a player.
struct Profiles final : Feature {
  Profiles(storage::Database& database, accounts::Players& players) : database(database), players(players) {}

  std::vector<http::Route> routes() override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
};

}  // namespace tickhall::profiles
