#include "features/catalogue/tries.hpp"

#include <fmt/core.h>

#include "features/catalogue/entries.hpp"
#include "features/library/levels.hpp"
#include "features/library/solutions.hpp"
#include "protocol/messages/catalogue.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::catalogue {
namespace {

/// Anybody can have any number of guests and bots.
constexpr std::string_view player_counts = "CASE WHEN kind = 'account' AND banned = 0 THEN 1 ELSE 0 END";

constexpr std::string_view or_mark_tried =
    "ON CONFLICT (player_id, level_id) DO UPDATE SET tried = 1 WHERE catalogue_tries.tried = 0";

}  // namespace

void note_try(storage::Connection& sql, const PlayerId& player, std::string_view game, std::string_view variant) {
  sql.send(fmt::format(R"(INSERT INTO catalogue_tries (player_id, level_id, counts)
                          SELECT players.id, catalogue.id, {} FROM players, catalogue
                          WHERE players.id = $1 AND game = $2 AND variant = $3 {})",
                       player_counts, or_mark_tried),
           {player, game, variant});
}

/// The author counts as a solver with no ranked result too, since a test play in the editor gives none.
void note_earlier_solvers(storage::Connection& sql, std::int64_t level, std::string_view records) {
  sql.send(fmt::format(R"(INSERT INTO catalogue_tries (player_id, level_id, counts, solved)
                          SELECT player_id, catalogue.id, (SELECT {} FROM players WHERE players.id = player_id),
                                 CASE WHEN player_id = author_id THEN 1 ELSE
                                   (SELECT count(*) FROM bests WHERE bests.player_id = solves.player_id
                                    AND bests.leaderboard = catalogue.leaderboard AND period = 'all') END
                          FROM catalogue JOIN solves ON solves.game = catalogue.game AND records = $2
                          WHERE catalogue.id = $1 AND (player_id = author_id
                            OR EXISTS (SELECT 1 FROM bests WHERE bests.player_id = solves.player_id
                                       AND bests.leaderboard = catalogue.leaderboard AND period = 'all')
                            OR EXISTS (SELECT 1 FROM results JOIN matches ON matches.id = match_id
                                       WHERE results.id = solves.result_id AND purpose <> 'restored'))
                          ON CONFLICT DO NOTHING)",
                       player_counts),
           {level, records});
}

void pass_on_tries(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(fmt::format(R"(INSERT INTO catalogue_tries (player_id, level_id, counts)
                          SELECT id, level_id, {} FROM catalogue_tries JOIN players ON id = $2
                          WHERE player_id = $1 {})",
                       player_counts, or_mark_tried),
           {guest, account});
  sql.send("DELETE FROM catalogue_tries WHERE player_id = $1", {guest});
}

void set_like(storage::Connection& sql, const PlayerId& player, const games::Game& game, std::string_view variant,
              bool liked) {
  const Entry entry = listed_entry(sql, game.id, variant);
  if (liked) {
    if (entry.author == player) throw Refusal(errors::forbidden, messages::like_own_level());
    const games::Variant level = library::variant_of(sql, game, variant);
    if (!library::has_solved(sql, {player, game.id, games::records_of(level)})) {
      throw Refusal(errors::forbidden, messages::like_unsolved());
    }
    sql.send(fmt::format(R"(INSERT INTO catalogue_tries (player_id, level_id, counts, tried)
                            SELECT players.id, catalogue.id, {}, 0 FROM players, catalogue
                            WHERE players.id = $1 AND catalogue.id = $2 ON CONFLICT DO NOTHING)",
                         player_counts),
             {player, entry.id});
  }
  sql.send("UPDATE catalogue_tries SET liked = $3 WHERE player_id = $1 AND level_id = $2", {player, entry.id, liked});
}

}  // namespace tickhall::catalogue
