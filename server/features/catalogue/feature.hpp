#pragma once

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "protocol/messages/catalogue.hpp"

namespace tickhall::catalogue {

/// The levels that players have published, with who has tried, solved and liked each.
struct Catalogue final : Feature {
  Catalogue(storage::Database& database, accounts::Players& players) : database(database), players(players) {}

  std::vector<http::Route> routes() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;

  http::AddressLimit changes{messages::counted_catalogue_changes()};
};

}  // namespace tickhall::catalogue
