#include "archive/gatherings.hpp"

#include "archive/headers.hpp"
#include "archive/lobby_codes.hpp"

namespace tickhall::archive {
namespace {

/// A row with its id and whether it still waits, or none.
storage::Rows lobby_of(storage::Connection& sql, std::string_view key, Moment now) {
  return sql.run(R"(SELECT id, waiting FROM gatherings JOIN matches ON id = match_id
                    WHERE key = $1 AND ((waiting = 1 AND saved_at >= $2) OR (waiting = 0 AND quick = 0)))",
                 {key, lobby_cutoff(now)});
}

}  // namespace

std::optional<MatchId> find_gathering(storage::Connection& sql, const lobbies::Gathering& gathering, Moment now) {
  const storage::Rows rows = lobby_of(sql, gathering.key, now);
  if (rows.empty() || rows[0].text(0) == gathering.begun) return std::nullopt;
  return rows[0].text(0);
}

MatchId find_or_open_gathering(storage::Connection& sql, const lobbies::Gathering& gathering, Epoch server,
                               Moment now) {
  if (const std::optional<MatchId> found = find_gathering(sql, gathering, now)) return *found;
  const matches::Header& lobby = gathering.lobby;
  store_header(sql, lobby, server, now);
  if (!lobby.quick) give_code(sql, lobby.id);
  sql.run("INSERT INTO gatherings (key, match_id) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET match_id = $2",
          {gathering.key, lobby.id});
  return lobby.id;
}

std::optional<Rematch> rematch_of(storage::Connection& sql, const MatchId& match, const PlayerId& asker, Moment now) {
  const storage::Rows rows = lobby_of(sql, lobbies::rematch_key(match), now);
  if (rows.empty() || sql.run("SELECT 1 FROM results WHERE match_id = $1 AND player_id = $2", {match, asker}).empty()) {
    return std::nullopt;
  }
  return Rematch{rows[0].text(0), seated_players(sql, rows[0].text(0)), rows[0].integer(1) == 0};
}

}  // namespace tickhall::archive
