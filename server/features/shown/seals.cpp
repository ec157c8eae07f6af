#include "features/shown/seals.hpp"

#include <algorithm>

#include "features/accounts/admins.hpp"
#include "features/library/solutions.hpp"
#include "games/registry.hpp"
#include "protocol/messages/replays.hpp"
#include "protocol/messages/tournaments.hpp"

namespace tickhall::shown {
namespace {

using storage::Connection;

bool has_seat_in(const matches::Header& match, const PlayerId& player) {
  return std::ranges::count(match.players, player, &Player::id) > 0;
}

Sight check_sight(Connection& sql, const matches::Header& match, const PlayerId& player, games::MatchPart part) {
  const Sight sight = sight_of(sql, match, player, part);
  if (sight.allowed) return sight;
  throw Refusal(errors::spoiler, sight.sealed ? messages::match_is_sealed() : messages::level_replay_hidden());
}

}  // namespace

Sight sight_of(Connection& sql, const matches::Header& match, const PlayerId& player, games::MatchPart part) {
  games::ViewerFacts viewer{.seated = has_seat_in(match, player),
                            .solved_its_level = library::has_solved(sql, {player, match.game, match.records}),
                            .admin = accounts::is_admin(sql, player)};
  games::MatchFacts facts = facts_of(match);
  bool is_rival = false;
  for (const storage::Row& row : sql.run(R"(
           SELECT closed_at, entrants.state,
             CASE WHEN tournaments.group_id IS NULL AND host_id = $2 THEN 1 ELSE coalesce(owner, 0) END AS manages
           FROM tournament_tries AS own JOIN tournaments ON id = own.tournament_id
             LEFT JOIN entrants ON entrants.tournament_id = id AND entrants.player_id = $2
             LEFT JOIN group_members AS members ON members.group_id = tournaments.group_id AND members.player_id = $2
           WHERE match_id = $1)",
                                         {match.id, player})) {
    viewer.marks_it = viewer.marks_it || row.integer("manages") != 0;
    if (!row.is_null("closed_at")) continue;
    facts.sealed = true;
    is_rival = is_rival || (!row.is_null("state") && row.text("state") == "entered");
  }
  if (is_rival && !viewer.seated) viewer.marks_it = viewer.admin = false;
  return {may_see(viewer, facts, part), facts.sealed && !viewer.seated};
}

void open_match(storage::Database& database, const matches::Header& match, const PlayerId& player,
                games::MatchPart part) {
  if (!games::game_of(match.game).spoilers) return;
  if (!database.read([&](Connection& sql) { return check_sight(sql, match, player, part); }).sealed) return;
  database.write([&](Connection& sql) {
    check_sight(sql, match, player, part);  // They may have just entered.
    sql.send(R"(INSERT INTO entrants (tournament_id, player_id, state, entered_at)
                SELECT id, $2, 'marking', $3 FROM tournament_tries JOIN tournaments ON id = tournament_id
                WHERE match_id = $1 AND closed_at IS NULL
                ON CONFLICT (tournament_id, player_id) DO UPDATE SET state = 'marking' WHERE entrants.state = 'left')",
             {match.id, player, to_unix_ms(current_moment())});
  });
}

}  // namespace tickhall::shown
