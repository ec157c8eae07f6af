#include <fmt/format.h>

#include "archive/players.hpp"
#include "features/accounts/credentials.hpp"
#include "features/tournaments/cells.hpp"
#include "features/tournaments/csv.hpp"
#include "features/tournaments/feature.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

using namespace http;
using storage::Connection;
using CsvLine = std::vector<std::string>;

struct Sheet {
  Tournament tournament;
  /// After its entrants it has the group's members who are missing.
  Table table;
};

Sheet read_sheet(Tournaments& feature, Connection& sql, const Request& request, const PlayerId& caller) {
  Sheet sheet{read_tournament(sql, request.parameters.at(0))};
  check_access(sql, sheet.tournament, caller, Access::manages);
  sheet.table = *feature.tables.recent(sql, sheet.tournament);
  for (const storage::Row& row : sql.run(R"(
           SELECT id, name, kind, look FROM group_members JOIN players ON id = player_id
           WHERE group_id = $1 AND owner = 0 AND standing NOT IN ('banned', 'deleted') AND NOT EXISTS
             (SELECT 1 FROM entrants WHERE tournament_id = $2 AND player_id = id AND state <> 'left')
           ORDER BY name, id)",
                                         {sheet.tournament.group, sheet.tournament.id})) {
    sheet.table.entrants.push_back({.player = archive::read_player(row)});
  }
  return sheet;
}

Response show_sheet(Tournaments& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  Json answer = {{"rows", Json::array()}};
  feature.database.read([&](Connection& sql) {
    const auto [tournament, table] = read_sheet(feature, sql, request, caller);
    const std::span<const Standing> page = page_of(request, table.entrants, answer);
    for (std::size_t next = 0; const std::vector<Cell>& cells : cells_of(sql, tournament, page)) {
      answer["rows"].emplace_back(describe_place(table, page[next++]))["cells"] = cells;
    }
  });
  return json_response(200, answer);
}

constexpr std::string_view measure_of_time = "ticks";

std::vector<std::string_view> columns_of(const Tournament& tournament) {
  if (tournament.format == Format::rounds) return {"points"};
  std::vector<std::string_view> measures;
  for (const games::Measure& measure : tournament.game->measures) measures.emplace_back(measure.id);
  return measures;
}

CsvLine headings_of(const Tournament& tournament) {
  CsvLine line{"Rank", "Name", "Points"};
  for (const games::Variant& variant : tournament.variants) {
    const std::string& title = variant.title.empty() ? variant.id : variant.title;
    line.push_back(csv_text(title));
    for (const std::string_view measure : columns_of(tournament)) {
      line.push_back(csv_text(fmt::format("{} {}", title, measure == measure_of_time ? "seconds" : measure)));
    }
    line.push_back(csv_text(title + (tournament.format == Format::best ? " tries" : " matches")));
  }
  return line;
}

/// Only measures that count are given, so that a column can be summed.
void add_cell(CsvLine& line, const Tournament& tournament, const Cell& cell) {
  line.emplace_back(state_of(cell));
  for (const std::string_view measure : columns_of(tournament)) {
    const auto found = cell.measures.find(std::string(measure));
    if (!cell.solved || found == cell.measures.end()) {
      line.emplace_back();
    } else if (measure == measure_of_time) {
      line.push_back(fmt::format("{:.2f}", static_cast<double>(found->second) / ticks_per_second));
    } else {
      line.push_back(std::to_string(found->second));
    }
  }
  line.push_back(std::to_string(cell.tries));
}

Response download_sheet(Tournaments& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  std::string file(byte_order_mark);
  const auto write = [&](const CsvLine& line) { file += fmt::format("{}\r\n", fmt::join(line, ",")); };
  feature.database.read([&](Connection& sql) {
    const auto [tournament, table] = read_sheet(feature, sql, request, caller);
    write(headings_of(tournament));
    for (std::size_t next = 0; const std::vector<Cell>& cells : cells_of(sql, tournament, table.entrants)) {
      const Standing& entrant = table.entrants[next++];
      const std::optional<std::int64_t> rank = rank_in(table, entrant);
      CsvLine line{rank ? std::to_string(*rank) : "", csv_text(entrant.player.name), std::to_string(entrant.points)};
      for (const Cell& cell : cells) add_cell(line, tournament, cell);
      write(line);
    }
  });
  return {.headers = {{"Content-Type", "text/csv; charset=utf-8"},
                      {"Content-Disposition", R"(attachment; filename="results.csv")"},
                      {"Cache-Control", "no-store"}},
          .body = std::move(file)};
}

}  // namespace

std::vector<Route> sheet_routes(Tournaments& feature) {
  return {
      {"GET", "/tournaments/{id}/sheet", Pool::reads, with(feature, show_sheet)},
      {"GET", "/tournaments/{id}/results.csv", Pool::files, with(feature, download_sheet)},
  };
}

}  // namespace tickhall::tournaments
