#pragma once

#include "features/accounts/feature.hpp"
#include "features/base/feature.hpp"
#include "protocol/messages/groups.hpp"

namespace tickhall::groups {

/// Classes, clubs and teams: their members, and the accounts that their owners make.
struct Groups final : Feature {
  explicit Groups(accounts::Accounts& accounts)
      : accounts(accounts), database(accounts.database), players(accounts.players) {}

  std::vector<http::Route> routes() override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  void check_deletion(storage::Connection& sql, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  accounts::Accounts& accounts;
  storage::Database& database;
  accounts::Players& players;

  http::AddressLimit changes{messages::counted_group_changes()};
  http::AddressLimit wrong_codes{messages::counted_wrong_codes(), {.burst = 120, .interval = std::chrono::seconds(5)}};
  http::AddressLimit cards{messages::counted_cards(), {.burst = 1000, .interval = std::chrono::seconds(5)}};
};

std::vector<http::Route> group_routes(Groups& feature);
std::vector<http::Route> card_routes(Groups& feature);

}  // namespace tickhall::groups
