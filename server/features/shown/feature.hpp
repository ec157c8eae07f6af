#pragma once

#include "archive/archive.hpp"
#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"

namespace tickhall::shown {

/// The solutions that the server has shown each player, and the rule that only a result which beats them is ranked.
/// Its hooks must run before those of the leaderboards.
struct Shown final : Feature {
  Shown(storage::Database& database, accounts::Players& players, archive::Archive& archive)
      : database(database), players(players), archive(archive) {}

  std::vector<http::Route> routes() override;
  void on_showing(storage::Connection& sql, const MatchId& match, const matches::Showing& showing, Moment now) override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
  archive::Archive& archive;
};

}  // namespace tickhall::shown
