#include "archive/headers.hpp"

#include "archive/players.hpp"
#include "support/crypto.hpp"

namespace tickhall::archive {
namespace {

/// A large lobby is stored again and again as it fills, so only its seats that have changed are written.
void store_seats(storage::Connection& sql, const matches::Header& header, Moment now) {
  storage::Rows stored;
  if (is_large(header)) stored = sql.run("SELECT player_id FROM seats WHERE match_id = $1 ORDER BY seat", {header.id});
  if (!is_solo(header)) {
    sql.send("DELETE FROM seats WHERE match_id = $1 AND seat >= $2", {header.id, std::ssize(header.players)});
  }
  for (SeatIndex seat = 0; seat < header.players.size(); ++seat) {
    const Player& player = header.players[seat];
    if (seat < stored.size() && stored[seat].text() == player.id) continue;
    keep_a_row_for(sql, player, now);
    sql.send(R"(INSERT INTO seats (match_id, seat, player_id, played) VALUES ($1, $2, $3, $4)
               ON CONFLICT (match_id, seat) DO UPDATE SET player_id = $3)",
             {header.id, static_cast<std::int64_t>(seat), player.id, is_solo(header) ? 0 : 1});
  }
  if (is_solo(header) || header.waiting) return;
  sql.send("UPDATE seats SET began_as = (SELECT kind FROM players WHERE id = player_id) WHERE match_id = $1",
           {header.id});
}

/// Rows are only added, since the database may have heard of a guest's heir before the lobby has.
void store_removed(storage::Connection& sql, const matches::Header& header) {
  if (header.removed.empty()) return;
  const std::set<PlayerId> stored = removed_players(sql, header.id);
  for (const PlayerId& player : header.removed) {
    if (stored.contains(player)) continue;
    sql.send(R"(INSERT INTO removed_players (match_id, player_id)
                SELECT $1, coalesce(heir_id, id) FROM players WHERE id = $2 ON CONFLICT DO NOTHING)",
             {header.id, player});
  }
}

}  // namespace

games::MatchFacts facts_in(const storage::Row& row) {
  return {.game = row.text("game"), .variant = row.text("variant"), .published = row.flag("published")};
}

void store_header(storage::Connection& sql, const matches::Header& header, Epoch server, Moment now) {
  sql.send(R"(INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at,
                                  tick, saved_at, epoch, purpose, purpose_id, host_id, locked, secret)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $13, 0, $11, $12, $14, $15, $16, $17, $18)
             ON CONFLICT (id) DO UPDATE SET waiting = $9, started_at = $11, saved_at = $11, locked = $17)",
           {header.id, header.game, header.variant, header.records, header.rules, header.setup, to_hex(header.seed),
            static_cast<std::int64_t>(header.seats), header.waiting, header.quick, now, server, start_of(header, now),
            name_of(header.purpose), header.purpose_id, header.host ? storage::Parameter(header.host->id) : nullptr,
            header.locked, header.secret});
  store_seats(sql, header, now);
  store_removed(sql, header);
}

void update_seats(storage::Connection& sql, const matches::Progress& progress) {
  if (progress.first_move) sql.send("UPDATE seats SET played = 1 WHERE match_id = $1", {progress.match});
  for (const SeatIndex seat : progress.retired) {
    sql.send("UPDATE seats SET retired = 1 WHERE match_id = $1 AND seat = $2",
             {progress.match, static_cast<std::int64_t>(seat)});
  }
}

std::vector<Player> seated_players(storage::Connection& sql, const MatchId& match, std::size_t most) {
  std::vector<Player> players;
  for (const storage::Row& row : sql.run(R"(SELECT id, name, kind, look, unlisted
                                            FROM seats JOIN players ON id = player_id
                                            WHERE match_id = $1 AND seat < $2 ORDER BY seat)",
                                         {match, static_cast<std::int64_t>(most)})) {
    players.push_back(read_participant(row));
  }
  return players;
}

std::set<PlayerId> removed_players(storage::Connection& sql, const MatchId& match) {
  std::set<PlayerId> players;
  for (const storage::Row& row : sql.run("SELECT player_id FROM removed_players WHERE match_id = $1", {match})) {
    players.insert(row.text());
  }
  return players;
}

}  // namespace tickhall::archive
