#include "features/shown/levels.hpp"

#include <algorithm>

#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::shown {
namespace {

using storage::Connection;
using storage::Row;

/// Whose row it is. A bot's is its owner's, so that deleting the bot forgets nothing.
PlayerId holder_of(Connection& sql, std::string_view player) {
  return sql.text_or_empty("SELECT coalesce(owner_id, heir_id, id) FROM players WHERE id = $1", {player});
}

struct LevelChange {
  std::string_view game;
  std::string_view records;
  Moment at;
  std::function<void(ShownLevel&)> apply;
};

/// The rows are locked meanwhile, since another server may be changing them too.
void change_levels(Connection& sql, std::string_view player, const std::vector<LevelChange>& changes) {
  const PlayerId holder = changes.empty() ? PlayerId() : holder_of(sql, player);
  if (holder.empty()) return;
  std::vector<storage::Parameter> keys;
  for (const LevelChange& change : changes) keys.insert(keys.end(), {holder, change.game, change.records});
  const std::vector<storage::Rows> locked = sql.run_for_each(R"(
      INSERT INTO shown_levels (player_id, game, records) VALUES ($1, $2, $3)
      ON CONFLICT (player_id, game, records) DO UPDATE SET hints = shown_levels.hints RETURNING hints, to_beat, shown_at)",
                                                             3, keys);
  for (std::size_t next = 0; const LevelChange& change : changes) {
    const Row& row = locked.at(next++).at(0);
    ShownLevel level = read_level(row);
    const Moment first_shown = level.to_beat.empty() ? change.at : std::min(change.at, row.moment("shown_at"));
    change.apply(level);
    sql.send(R"(UPDATE shown_levels SET hints = $4, to_beat = $5, shown_at = $6
                WHERE player_id = $1 AND game = $2 AND records = $3)",
             {holder, change.game, change.records, level.hints, dump(Json(level.to_beat)), first_shown});
  }
}

void change_level(Connection& sql, const SolutionKey& key, Moment now, const std::function<void(ShownLevel&)>& change) {
  change_levels(sql, key.player, {{key.game, key.records, now, change}});
}

bool beats(const games::Game& game, std::string_view by, const Measures& measures, const ToBeat& to_beat) {
  const auto best = to_beat.find(by);
  return best == to_beat.end() || games::sort_key(game, by, measures) < games::sort_key(game, by, best->second);
}

}  // namespace

ShownLevel read_level(const Row& row) {
  return {row.integer("hints"), read_json(row.text("to_beat")).get<ToBeat>()};
}

ShownLevel shown_level(Connection& sql, const SolutionKey& key) {
  const storage::Rows rows = sql.run(R"(SELECT hints, to_beat FROM shown_levels WHERE game = $2 AND records = $3
                 AND player_id = (SELECT coalesce(owner_id, heir_id, id) FROM players WHERE id = $1))",
                                     {key.player, key.game, key.records});
  return rows.empty() ? ShownLevel() : read_level(rows[0]);
}

ToBeat with_solutions(const games::Game& game, ToBeat to_beat, const Solutions& solutions) {
  for (Measures measures : solutions) {
    measures.erase("finish");  // A race's time is no part of the solution.
    for (const std::string_view by : game.leaderboards) {
      if (beats(game, by, measures, to_beat)) to_beat[std::string(by)] = measures;
    }
  }
  return to_beat;
}

std::vector<std::string_view> closed_leaderboards(const games::Game& game, const ToBeat& to_beat,
                                                  const Measures& measures) {
  std::vector<std::string_view> closed = game.leaderboards;
  std::erase_if(closed, [&](std::string_view by) { return beats(game, by, measures, to_beat); });
  return closed;
}

void note_solutions(Connection& sql, const SolutionKey& key, const Solutions& solutions, Moment now) {
  if (solutions.empty()) return;
  change_level(sql, key, now, [&](ShownLevel& level) {
    level.to_beat = with_solutions(games::game_of(key.game), level.to_beat, solutions);
  });
}

void note_hints(Connection& sql, const SolutionKey& key, std::int64_t count, const Measures& solution, Moment now) {
  change_level(sql, key, now, [&](ShownLevel& level) {
    level.hints = std::min(level.hints + count, games::Hints::whole);
    if (level.hints < games::Hints::whole) return;
    level.to_beat = with_solutions(games::game_of(key.game), level.to_beat, {solution});
  });
}

bool pass_on_levels(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  const storage::Rows rows = sql.run(R"(DELETE FROM shown_levels WHERE player_id = $1 AND (game, records) IN
                                          (SELECT game, records FROM shown_levels WHERE player_id = $1 LIMIT 500)
                                        RETURNING game, records, hints, to_beat, shown_at)",
                                     {guest});
  std::vector<LevelChange> changes;
  for (const Row& row : rows) {
    const ShownLevel guests = read_level(row);
    const Moment shown_at = guests.to_beat.empty() ? current_moment() : row.moment("shown_at");
    const auto add_guests = [guests, &row](ShownLevel& level) {
      // Hints that were free stay so: only one that the player is warned of can be the last.
      level.hints =
          std::max({level.hints, guests.hints, std::min(level.hints + guests.hints, games::Hints::whole - 1)});
      for (const auto& [by, measures] : guests.to_beat) {
        level.to_beat = with_solutions(games::game_of(row.text("game")), level.to_beat, {measures});
      }
    };
    changes.push_back({row.text("game"), row.text("records"), shown_at, add_guests});
  }
  change_levels(sql, account, changes);
  return !rows.empty();
}

}  // namespace tickhall::shown
