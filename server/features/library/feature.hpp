#pragma once

#include <span>

#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"
#include "features/library/game_list.hpp"
#include "games/game.hpp"
#include "protocol/messages/limits.hpp"

namespace tickhall::library {

inline constexpr std::size_t most_file_bytes = std::size_t{4} * 1024 * 1024;

/// Each so many bytes that a request stores count as one more file against its address.
inline constexpr std::size_t bytes_a_file = std::size_t{256} * 1024;

/// A player's best measures on each leaderboard, as a JSON object for each variant.
using BestsOf = std::function<nlohmann::json(storage::Connection&, const games::Game&, std::span<const games::Variant>,
                                             const PlayerId&)>;

/// Levels, installed or uploaded, with the drafts and solutions that players make for them.
struct Library final : Feature {
  Library(storage::Database& database, accounts::Players& players, BestsOf bests_of)
      : database(database), players(players), bests_of(std::move(bests_of)) {}

  std::vector<http::Route> routes() override;
  std::vector<Sweep> sweeps() override;
  std::vector<std::string> kept_logs() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
  BestsOf bests_of;
  GameList game_list{database};

  http::AddressLimit files{messages::counted_files(), {.burst = 120, .interval = std::chrono::seconds(5)}};
};

std::vector<http::Route> game_routes(Library& feature);
std::vector<http::Route> level_routes(Library& feature);
std::vector<http::Route> draft_routes(Library& feature);

}  // namespace tickhall::library
