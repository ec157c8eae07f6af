#include "features/shown/seals.hpp"

#include "features/accounts/admins.hpp"
#include "features/library/solutions.hpp"
#include "games/registry.hpp"
#include "protocol/messages/daily.hpp"
#include "protocol/messages/replays.hpp"
#include "protocol/messages/tournaments.hpp"

namespace tickhall::shown {
namespace {

using storage::Connection;

/// Those in which the match is a try. A pupil's machine that is opened for marking runs in the marker's own match, so
/// until a tournament is closed it also has the solo matches of its levels by those who can open its tries.
storage::Rows tournaments_of(Connection& sql, const matches::Header& match, const PlayerId& viewer) {
  const PlayerId player = is_solo(match) ? match.players.at(0).id : "";
  return sql.run(R"(
      SELECT id, closed_at,
        CASE WHEN tournaments.group_id IS NULL AND host_id = $2 THEN 1 ELSE coalesce(owner, 0) END AS manages,
        (SELECT count(*) FROM entrants WHERE tournament_id = tournaments.id AND state = 'entered'
           AND player_id IN (SELECT $2 UNION ALL SELECT id FROM players WHERE owner_id = $2)) AS competes
      FROM tournaments
        LEFT JOIN group_members AS members ON members.group_id = tournaments.group_id AND members.player_id = $2
      WHERE id IN (
        SELECT tournament_id FROM tournament_tries WHERE match_id = $1
        UNION SELECT id FROM tournaments AS marked JOIN tournament_variants ON tournament_id = id
          WHERE id IN (SELECT id FROM tournaments WHERE host_id = $3 AND group_id IS NULL
                       UNION SELECT id FROM group_members JOIN tournaments USING (group_id)
                         WHERE player_id = $3 AND owner = 1
                       UNION SELECT tournament_id FROM entrants WHERE player_id = $3 AND state = 'marking')
            AND closed_at IS NULL AND format = 'best' AND game = $4 AND variant = $5
            AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = $1 AND finished_at < marked.starts_at)))",
                 {match.id, viewer, player, match.game, match.variant});
}

Sight check_sight(Connection& sql, const matches::Header& match, const PlayerId& player, games::MatchPart part) {
  const Sight sight = sight_of(sql, match, player, part);
  if (sight.allowed) return sight;
  throw Refusal(errors::spoiler, sight.sealed ? messages::match_is_sealed() : messages::level_replay_hidden());
}

}  // namespace

Sight sight_of(Connection& sql, const matches::Header& match, const PlayerId& player, games::MatchPart part) {
  games::ViewerFacts viewer{.seated = has_seat(match, player),
                            .solved_its_level = library::has_solved(sql, {player, match.game, match.records}),
                            .admin = accounts::is_admin(sql, player)};
  games::MatchFacts facts = facts_of(match);
  bool is_rival = false;
  for (const storage::Row& row : tournaments_of(sql, match, player)) {
    viewer.marks_it = viewer.marks_it || row.flag("manages");
    if (!row.is_null("closed_at")) continue;
    facts.sealed = true;
    is_rival = is_rival || row.flag("competes");
  }
  if (is_rival && !viewer.seated) viewer.marks_it = viewer.admin = false;
  return {may_see(viewer, facts, part), facts.sealed && !viewer.seated};
}

void open_match(storage::Database& database, const matches::Header& match, const PlayerId& player,
                games::MatchPart part) {
  if (has_shared_seed(match) && to_iso_8601(current_moment()).starts_with(match.purpose_id)) {
    throw Refusal(errors::spoiler, messages::daily_hidden());
  }
  if (!games::game_of(match.game).spoilers) return;
  if (!database.read([&](Connection& sql) { return check_sight(sql, match, player, part); }).sealed) return;
  database.write([&](Connection& sql) {
    check_sight(sql, match, player, part);  // They may have just entered.
    for (const storage::Row& row : tournaments_of(sql, match, player)) {
      if (!row.is_null("closed_at")) continue;
      sql.send(R"(INSERT INTO entrants (tournament_id, player_id, state, entered_at) VALUES ($1, $2, 'marking', $3)
                  ON CONFLICT (tournament_id, player_id) DO UPDATE SET state = 'marking' WHERE entrants.state = 'left')",
               {row.text("id"), player, current_moment()});
    }
  });
}

}  // namespace tickhall::shown
