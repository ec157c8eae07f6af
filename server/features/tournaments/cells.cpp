#include "features/tournaments/cells.hpp"

#include "features/tournaments/best.hpp"
#include "features/tournaments/rounds.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

/// Tries come in the order of their starts.
void add_try(Cell& cell, const Tournament& tournament, const storage::Row& row) {
  if (cell.tries == tournament.tries) return;
  ++cell.tries;
  if (row.is_null("measures")) {
    cell.running = row.text("match_id");
    return;
  }
  // A solution that does not count says more than a later failure.
  const bool has_measures = row.text("measures") != "{}";
  if (cell.solved || (!has_measures && !cell.match.empty() && (!cell.measures.empty() || row.integer("moved") == 0))) {
    return;
  }
  cell.match = row.text("match_id");
  cell.measures = parse_measures(row.text("measures"));
  cell.unranked = row.text("barred_from") == tournament.by ? name_of(Unranked::seen) : row.text("unranked");
  cell.late = has_measures && row.is_null("first_key");
}

}  // namespace

std::string_view state_of(const Cell& cell) {
  if (cell.solved) return "solved";
  return cell.tries > 0 ? "tried" : "untouched";
}

void to_json(Json& json, const Cell& cell) {
  json = {{"state", state_of(cell)}, {"tries", cell.tries}};
  if (!cell.match.empty()) json["match"] = cell.match;
  if (!cell.measures.empty()) json["measures"] = cell.measures;
  if (!cell.unranked.empty()) json["unranked"] = cell.unranked;
  if (cell.late) json["late"] = true;
  if (!cell.running.empty()) json["running"] = cell.running;
}

std::vector<std::vector<Cell>> cells_of(storage::Connection& sql, const Tournament& tournament,
                                        std::span<const Standing> entrants) {
  if (tournament.format == Format::rounds) return cells_of_rounds(sql, tournament, entrants);
  std::vector<storage::Parameter> keys;
  for (const Standing& entrant : entrants) keys.insert(keys.end(), {entrant.player.id, tournament.id});
  const std::vector<storage::Rows> tries = sql.run_for_each(R"(
      SELECT position, own.match_id, first_key, measures, unranked, barred_from,
        CASE WHEN measures <> '{}' THEN 1
             WHEN EXISTS (SELECT 1 FROM logs WHERE logs.match_id = own.match_id AND entries LIKE '%"action"%') THEN 1
             ELSE 0 END AS moved
      FROM tournament_tries AS own LEFT JOIN results ON id = result_id
      WHERE own.player_id = $1 AND tournament_id = $2 ORDER BY position, started_at, own.match_id)",
                                                            2, keys);
  std::vector<std::vector<Cell>> all;
  for (const Standing& entrant : entrants) {
    std::vector<Cell>& cells = all.emplace_back(tournament.variants.size());
    for (const BestTry& best : entrant.bests) {
      cells.at(best.variant) = {.solved = true, .match = best.match, .measures = measures_of(tournament, best.key)};
    }
    for (const storage::Row& row : tries.at(all.size() - 1)) {
      add_try(cells.at(static_cast<std::size_t>(row.integer("position"))), tournament, row);
    }
  }
  return all;
}

}  // namespace tickhall::tournaments
