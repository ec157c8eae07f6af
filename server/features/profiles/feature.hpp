#pragma once

#include "features/base/feature.hpp"
#include "storage/database.hpp"

namespace tickhall::profiles {

/// What anybody may see of a player.
struct Profiles final : Feature {
  explicit Profiles(storage::Database& database) : database(database) {}

  std::vector<http::Route> routes() override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
};

}  // namespace tickhall::profiles
