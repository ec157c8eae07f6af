#include "archive/superseding.hpp"

#include <algorithm>
#include <set>

#include "archive/headers.hpp"

namespace tickhall::archive {
namespace {

using matches::Header;
using storage::Connection;
using storage::Row;

bool may_supersede(const Header& header) {
  return is_solo(header) && !is_house_run(header);
}

std::optional<MatchId> find_superseded(Connection& sql, const Header& header, Moment now) {
  const storage::Rows others = sql.run(R"(SELECT id, started_at FROM seats JOIN matches ON id = match_id
                                          WHERE player_id = $1 AND superseded = 0
                                          AND game = $2 AND variant = $3 AND seats = 1 AND id <> $4
                                          ORDER BY started_at DESC, id)",
                                       {header.players.at(0).id, header.game, header.variant, header.id});
  if (others.empty()) return std::nullopt;
  if (header.replaces) {
    const auto is_named = [&](const Row& other) { return other.text("id") == *header.replaces; };
    return std::ranges::any_of(others, is_named) ? header.replaces : std::nullopt;
  }
  // A start that is dated in the future was made by a clock that was wrong, and is not the newer.
  const Moment newest = others.front().moment("started_at");
  return newest > start_of(header, now) && newest <= now ? header.id : others.front().text("id");
}

}  // namespace

void lock_starting_players(Connection& sql, std::span<const Header> headers) {
  // In one order, or two servers could wait for each other.
  std::set<PlayerId> players;
  for (const Header& header : headers) {
    if (may_supersede(header) && !header.replaces) players.insert(header.players.at(0).id);
  }
  const std::vector<storage::Parameter> ids(players.begin(), players.end());
  sql.run_for_each("UPDATE players SET seen_at = seen_at WHERE id = $1", 1, ids);
}

void note_superseded(Connection& sql, const Header& header, Moment now, matches::SaveReport& saved) {
  if (!may_supersede(header)) return;
  const std::optional<MatchId> match = find_superseded(sql, header, now);
  if (!match) return;
  sql.send("UPDATE seats SET superseded = 1 WHERE match_id = $1", {*match});
  saved.superseded.push_back({*match, header.players.at(0)});
}

}  // namespace tickhall::archive
