#pragma once

#include <functional>
#include <optional>
#include <string>

#include "archive/archive.hpp"
#include "features/accounts/feature.hpp"
#include "features/base/feature.hpp"
#include "matches/hosting/live_list.hpp"
#include "protocol/messages/admin.hpp"

namespace tickhall::admin {

/// Of the server that answers.
struct Health {
  struct Fault {
    /// "shard", "storage" or "database".
    std::string part;
    /// The database's own words, if any.
    std::string detail;
  };

  std::optional<Fault> fault;
  std::size_t sockets = 0;
  std::size_t most_sockets = 0;
  std::size_t matches = 0;
  std::size_t unstored = 0;
  std::int64_t slipped_ticks = 0;
  /// Itself, and those that it is in contact with.
  std::size_t servers = 1;
};

/// What admins do to players, results and collections, and the log of it.
struct Admin final : Feature {
  /// Both block.
  struct Views {
    std::function<Health()> health;
    matches::LiveMatches live_matches;
  };

  Admin(accounts::Accounts& logins, archive::Archive& archive, Views views)
      : logins(logins), archive(archive), views(std::move(views)) {}

  std::vector<http::Route> routes() override;
  std::vector<Sweep> sweeps() override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  accounts::Accounts& logins;
  storage::Database& database = logins.database;
  accounts::Players& players = logins.players;
  archive::Archive& archive;
  Views views;
  http::AddressLimit link_tries{messages::counted_one_time_links()};
};

std::vector<http::Route> collection_routes(Admin& feature);
std::vector<http::Route> first_admin_routes(Admin& feature);
std::vector<http::Route> log_routes(Admin& feature);
std::vector<http::Route> player_routes(Admin& feature);
std::vector<http::Route> result_routes(Admin& feature);
std::vector<http::Route> status_routes(Admin& feature);

}  // namespace tickhall::admin
