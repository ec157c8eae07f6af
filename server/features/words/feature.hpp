#pragma once

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"

namespace tickhall::words {

/// The routes by which admins keep the table `word_rules`, which accounts::check_words() reads each time.
struct Words final : Feature {
  Words(storage::Database& database, accounts::Players& players) : database(database), players(players) {}

  std::vector<http::Route> routes() override;

  storage::Database& database;
  accounts::Players& players;
};

}  // namespace tickhall::words
