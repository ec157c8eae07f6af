#pragma once

#include "archive/archive.hpp"
#include "features/accounts/credentials.hpp"
#include "features/base/feature.hpp"

namespace tickhall::history {

/// A player's own matches, finished or not, and how long they are kept.
struct History final : Feature {
  /// Whether a match that the player starts now may count for a tournament.
  using IsInTournament = bool (*)(storage::Connection&, const PlayerId&);

  History(storage::Database& database, accounts::Players& players, archive::Archive& archive, TellMatch tell_match,
          Feature& all_features, IsInTournament is_in_tournament)
      : database(database),
        players(players),
        archive(archive),
        tell_match(std::move(tell_match)),
        all_features(all_features),
        is_in_tournament(is_in_tournament) {}

  std::vector<http::Route> routes() override;
  std::vector<Chore> chores() override;
  std::vector<Sweep> sweeps() override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  storage::Database& database;
  accounts::Players& players;
  archive::Archive& archive;
  TellMatch tell_match;
  /// They say which logs to keep.
  Feature& all_features;
  IsInTournament is_in_tournament;
};

}  // namespace tickhall::history
