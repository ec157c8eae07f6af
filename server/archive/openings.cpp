#include "archive/openings.hpp"

#include "accounts/roster.hpp"
#include "support/crypto.hpp"

namespace tickhall::archive {

void store_header(storage::Connection& sql, const matches::Header& header, Epoch holder, Moment now) {
  sql.run(
      R"(INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at,
                                  tick, saved_at, epoch)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $11, $12)
             ON CONFLICT (id) DO UPDATE SET waiting = $9, started_at = $11, saved_at = $11)",
      {header.id, header.game, header.variant, header.records, header.rules, header.setup, to_hex(header.seed),
       static_cast<std::int64_t>(header.seats), header.waiting ? 1 : 0, header.quick ? 1 : 0, to_unix_ms(now), holder});
  if (!is_solo(header)) sql.run("DELETE FROM seats WHERE match_id = $1", {header.id});
  std::int64_t seat = 0;
  for (const Player& player : header.players) {
    // A house bot's row is made here. Anybody else who has none has expired, which must not fail the batch for ever.
    const bool house = is_house_bot(player);
    sql.run(
        "INSERT INTO players (id, kind, name, created_at, seen_at) VALUES ($1, $2, $3, $4, $4) ON CONFLICT DO NOTHING",
        {player.id, house ? "house" : "deleted", house ? player.name : accounts::deleted_name, to_unix_ms(now)});
    sql.run("INSERT INTO seats (match_id, seat, player_id) VALUES ($1, $2, $3)", {header.id, seat++, player.id});
  }
}

}  // namespace tickhall::archive
