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

/// `others` are the player's unfinished matches of the same variant, the newest first.
std::optional<MatchId> find_superseded(const Header& header, const storage::Rows& others, Moment now) {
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

void note_superseded(Connection& sql, std::span<const Header> headers, Moment now, matches::SaveReport& saved) {
  std::vector<storage::Parameter> keys;
  // The starts that have not had their turn, and the matches that have been superseded since they were read.
  std::set<MatchId> not_yet;
  std::set<MatchId> no_longer;
  for (const Header& header : headers) {
    if (!may_supersede(header)) continue;
    keys.insert(keys.end(), {header.players.at(0).id, header.game, header.variant});
    not_yet.insert(header.id);
  }
  std::vector<storage::Rows> found = sql.run_for_each(R"(
      SELECT id, started_at FROM seats JOIN matches ON id = match_id
      WHERE player_id = $1 AND superseded = 0 AND game = $2 AND variant = $3 AND seats = 1 ORDER BY started_at DESC, id)",
                                                      3, keys);
  for (std::size_t next = 0; const Header& header : headers) {
    if (!may_supersede(header)) continue;
    storage::Rows& others = found.at(next++);
    std::erase_if(others, [&](const Row& other) {
      const MatchId& id = other.text("id");
      return id == header.id || not_yet.contains(id) || no_longer.contains(id);
    });
    not_yet.erase(header.id);
    const std::optional<MatchId> match = find_superseded(header, others, now);
    if (!match) continue;
    sql.send("UPDATE seats SET superseded = 1 WHERE match_id = $1", {*match});
    no_longer.insert(*match);
    saved.superseded.push_back({*match, header.players.at(0)});
  }
}

}  // namespace tickhall::archive
