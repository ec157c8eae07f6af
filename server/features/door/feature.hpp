#pragma once

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"

namespace tickhall::door {

/// The invitations and projector links that admins give out.
struct Door final : Feature {
  Door(storage::Database& database, accounts::Players& players) : database(database), players(players) {}

  std::vector<http::Route> routes() override;
  std::vector<Sweep> sweeps() override;

  storage::Database& database;
  accounts::Players& players;
};

}  // namespace tickhall::door
