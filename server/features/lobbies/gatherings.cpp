#include "features/lobbies/gatherings.hpp"

#include "archive/headers.hpp"
#include "features/lobbies/lobby_codes.hpp"
#include "protocol/server_message.hpp"

namespace tickhall::lobbies {
namespace {

/// A row with its id and whether it still waits, or none. A rematch that all have left has lost its house bots, so it
/// counts as none, unless its host has no seat.
storage::Rows lobby_of(storage::Connection& sql, std::string_view key, Moment now) {
  return sql.run(R"(SELECT id, waiting FROM gatherings JOIN matches ON id = match_id
                    WHERE key = $1 AND ((waiting = 1 AND saved_at >= $2) OR (waiting = 0 AND quick = 0))
                      AND (quick = 1 OR waiting = 0 OR host_id IS NOT NULL
                           OR EXISTS (SELECT 1 FROM seats WHERE seats.match_id = id)))",
                 {key, lobby_cutoff(now)});
}

}  // namespace

std::optional<MatchId> find_gathering(storage::Connection& sql, const Gathering& gathering, Moment now) {
  const storage::Rows rows = lobby_of(sql, gathering.key, now);
  if (rows.empty() || rows[0].text("id") == gathering.begun) return std::nullopt;
  return rows[0].text("id");
}

MatchId find_or_open_gathering(storage::Connection& sql, const Gathering& gathering, Epoch server, Moment now) {
  if (const std::optional<MatchId> found = find_gathering(sql, gathering, now)) return *found;
  const matches::Header& lobby = gathering.lobby;
  archive::store_header(sql, lobby, server, now);
  if (!lobby.quick) give_code(sql, lobby.id);
  sql.run("INSERT INTO gatherings (key, match_id) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET match_id = $2",
          {gathering.key, lobby.id});
  return lobby.id;
}

std::optional<Rematch> rematch_of(storage::Connection& sql, const MatchId& match, const PlayerId& asker, Moment now) {
  const storage::Rows rows = lobby_of(sql, rematch_key(match), now);
  if (rows.empty()) return std::nullopt;
  const bool took_part = sql.any(R"(SELECT 1 FROM results WHERE match_id = $1 AND player_id = $2
                                         UNION ALL SELECT 1 FROM matches WHERE id = $1 AND host_id = $2)",
                                 {match, asker});
  if (!took_part) return std::nullopt;
  const MatchId& id = rows[0].text("id");
  return Rematch{.match = id,
                 .players = archive::seated_players(sql, id, protocol::Lobby::most_first),
                 .taken = sql.integer("SELECT count(*) FROM seats WHERE match_id = $1", {id}),
                 .begun = rows[0].integer("waiting") == 0};
}

}  // namespace tickhall::lobbies
