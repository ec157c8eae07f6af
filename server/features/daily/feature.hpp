#pragma once

#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"

namespace tickhall::daily {

/// The daily challenge: its page, and the closing of each day.
struct Daily final : Feature {
  Daily(storage::Database& database, accounts::Players& players, TellMatch tell_match)
      : database(database), players(players), tell_match(std::move(tell_match)) {}

  std::vector<http::Route> routes() override;
  std::vector<Chore> chores() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;

  storage::Database& database;
  accounts::Players& players;
  TellMatch tell_match;
};

}  // namespace tickhall::daily
