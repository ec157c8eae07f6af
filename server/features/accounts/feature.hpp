#pragma once

#include "features/accounts/notices.hpp"
#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "protocol/messages/limits.hpp"
#include "sockets/socket_handler.hpp"

namespace tickhall::accounts {

/// Guests, accounts and bots: their names, secrets and logins, and the end of them.
struct Accounts final : Feature {
  Accounts(storage::Database& database, const http::Settings& settings, Feature& features,
           sockets::SocketHandlers& sockets, Task check_room_for_newcomer, bool one_of_several);

  std::vector<http::Route> routes() override;
  std::vector<Chore> chores() override;
  std::vector<Sweep> sweeps() override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  const http::Settings& settings;
  /// All of them, to be told of a merge, a deletion or an export.
  Feature& features;
  sockets::SocketHandlers& sockets;
  /// Throws a Refusal while the server has no room for another socket.
  Task check_room_for_newcomer;
  /// False if single sign-on has replaced them.
  bool uses_passwords = true;
  Players players{database};
  NoticeDelivery notices{database, sockets};

  http::AddressLimit new_guests{messages::counted_guests()};
  http::AddressLimit new_accounts{messages::counted_accounts()};
  http::AddressLimit logins{messages::counted_logins()};
  http::AddressLimit failed_logins{messages::counted_failed_logins(),
                                   {.burst = 100, .interval = std::chrono::seconds(6)}};
  /// So that one who keeps mistyping a password locks out nobody else.
  http::AddressLimit failed_logins_of_a_name{messages::counted_failed_logins_of_name(),
                                             {.burst = 10, .interval = std::chrono::seconds(60)}};
  http::AddressLimit account_changes{messages::counted_account_changes()};
  http::AddressLimit exports{messages::counted_exports()};
};

std::vector<http::Route> login_routes(Accounts& feature);
std::vector<http::Route> login_link_routes(Accounts& feature);
std::vector<http::Route> account_routes(Accounts& feature);
std::vector<http::Route> bot_routes(Accounts& feature);

}  // namespace tickhall::accounts
