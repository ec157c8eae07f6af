#include "features/groups/insiders.hpp"

#include <algorithm>
#include <set>

#include "features/accounts/admins.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::groups {

bool is_insider(storage::Connection& sql, const matches::Header& match, const PlayerId& viewer) {
  if (viewer.empty()) return false;
  if (has_seat(match, viewer) || is_hosted_by(match, viewer) || accounts::is_admin(sql, viewer)) return true;
  // From the viewer's side, which is one query however many seats there are.
  std::set<PlayerId> known;
  for (const storage::Row& row : sql.run(R"(
           WITH people AS (SELECT id FROM players WHERE id = $1
                           UNION SELECT theirs.player_id FROM group_members AS own
                             JOIN group_members AS theirs USING (group_id) WHERE own.player_id = $1)
           SELECT id FROM people UNION ALL SELECT bots.id FROM people JOIN players AS bots ON owner_id = people.id)",
                                         {viewer})) {
    known.insert(row.text());
  }
  const auto is_known = [&](const Player& player) { return is_unlisted(player) && known.contains(player.id); };
  return std::ranges::any_of(match.players, is_known) || (match.host && is_known(*match.host));
}

}  // namespace tickhall::groups
