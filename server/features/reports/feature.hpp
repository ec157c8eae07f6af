#pragma once

#include "features/accounts/notices.hpp"
#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "protocol/messages/reports.hpp"

namespace tickhall::reports {

/// What players object to, and the queue in which admins decide it.
struct Reports final : Feature {
  Reports(storage::Database& database, accounts::Players& players, accounts::NoticeDelivery& notices)
      : database(database), players(players), notices(notices) {}

  std::vector<http::Route> routes() override;
  std::vector<Sweep> sweeps() override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
  accounts::NoticeDelivery& notices;
  http::AddressLimit new_reports{messages::counted_reports(), {.burst = 60, .interval = std::chrono::seconds(30)}};
};

}  // namespace tickhall::reports
