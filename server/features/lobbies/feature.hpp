#pragma once

#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"
#include "features/lobbies/match_starter.hpp"
#include "protocol/messages/limits.hpp"
#include "sockets/socket_handler.hpp"

namespace tickhall::lobbies {

/// The ways into a match: alone, by a code, as a quick match or as a rematch.
struct Lobbies final : Feature {
  Lobbies(storage::Database& database, accounts::Players& players, const http::Settings& settings,
          const MatchStarter::Services& services, sockets::SocketHandlers& sockets);

  std::vector<http::Route> routes() override;
  std::vector<Chore> chores() override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
  const http::Settings& settings;
  MatchStarter starter;

  http::AddressLimit wrong_codes{messages::counted_wrong_codes(), {.burst = 120, .interval = std::chrono::seconds(5)}};
};

}  // namespace tickhall::lobbies
