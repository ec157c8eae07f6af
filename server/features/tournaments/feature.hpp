#pragma once

#include <functional>
#include <string>
#include <vector>

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "features/tournaments/answers.hpp"
#include "features/tournaments/table.hpp"
#include "features/tournaments/waiting_room.hpp"
#include "matches/hosting/live_list.hpp"
#include "protocol/messages/tournaments.hpp"
#include "sockets/changes.hpp"
#include "support/memo.hpp"

namespace tickhall::tournaments {

/// Contests with a host, a start and an end.
struct Tournaments final : Feature {
  Tournaments(storage::Database& database, accounts::Players& players, sockets::Changes& changes, TellMatch tell_match,
              matches::LiveMatches live_matches, http::AddressLimit& wrong_codes, sockets::SocketHandlers& sockets)
      : database(database),
        players(players),
        changes(changes),
        tell_match(std::move(tell_match)),
        live_matches(std::move(live_matches)),
        wrong_codes(wrong_codes),
        waiting_room(database, sockets) {}

  std::vector<http::Route> routes() override;
  std::vector<sockets::TopicKind> topics() override;
  std::vector<Chore> chores() override;
  std::vector<std::string> kept_logs() override;
  void on_start(storage::Connection& sql, const matches::Header& header, Moment started_at) override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  void after_result(const Result& result) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  /// Call it once a change of the tournament is committed.
  void announce(const Tournament& tournament);

  /// With or without a login.
  Caller caller_of(const http::Request& request);

  /// With the tournament as this caller sees it now.
  http::Response answer_with(unsigned status, const TournamentId& id, const PlayerId& player);

  storage::Database& database;
  accounts::Players& players;
  sockets::Changes& changes;
  TellMatch tell_match;
  matches::LiveMatches live_matches;
  /// Shared with lobbies, since one box takes both kinds of code.
  http::AddressLimit& wrong_codes;

  WaitingRoom waiting_room;
  TableCache tables;
  /// Each tournament's best run that is being played, as JSON.
  Memo<std::string> best_runs;
  http::AddressLimit new_tournaments{messages::counted_tournaments(),
                                     {.burst = 120, .interval = std::chrono::seconds(30)}};
};

/// The player has entered one that is running, or is in a group that has one.
bool is_in_tournament(storage::Connection& sql, const PlayerId& player);

/// What its topic is read again for. Storing a result does not tell which tournaments it is in, so until one is closed
/// it goes by all the results of its game.
std::string subject_of(const Tournament& tournament);

std::vector<http::Route> host_routes(Tournaments& feature);
std::vector<http::Route> entrant_routes(Tournaments& feature);
std::vector<http::Route> list_routes(Tournaments& feature);
std::vector<http::Route> standings_routes(Tournaments& feature);
std::vector<http::Route> sheet_routes(Tournaments& feature);

}  // namespace tickhall::tournaments
