#include <fmt/format.h>

#include "archive/players.hpp"
#include "features/accounts/credentials.hpp"
#include "features/tournaments/cells.hpp"
#include "features/tournaments/csv.hpp"
#include "features/tournaments/feature.hpp"
#include "outgoing/fetch.hpp"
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
             (SELECT 1 FROM entrants WHERE tournament_id = $2 AND state <> 'left' AND entrants.player_id IN
               (SELECT players.id UNION ALL SELECT bots.id FROM players AS bots WHERE bots.owner_id = players.id))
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
  measures.reserve(tournament.game->measures.size());
  for (const games::Measure& measure : tournament.game->measures) measures.emplace_back(measure.id);
  return measures;
}

/// The server knows only English, so a page in another language sends its own words.
std::string word_for(const Request& request, std::string_view english) {
  return query(request, fmt::format("words[{}]", english)).value_or(std::string(english));
}

/// Only a word from the request needs quotes.
std::string field_for(const Request& request, std::string_view english) {
  const std::string word = word_for(request, english);
  return word == english ? word : csv_text(word);
}

CsvLine headings_of(const Request& request, const Tournament& tournament) {
  CsvLine line{field_for(request, "Rank"), field_for(request, "Name"), field_for(request, "Points")};
  for (const games::Variant& variant : tournament.variants) {
    const std::string title = query(request, fmt::format("titles[{}]", variant.id))
                                  .value_or(variant.title.empty() ? variant.id : variant.title);
    const auto add = [&](std::string_view english) {
      line.push_back(csv_text(title + " " + word_for(request, english)));
    };
    line.push_back(csv_text(title));
    for (const std::string_view measure : columns_of(tournament)) {
      add(measure == measure_of_time ? "seconds" : measure);
    }
    add(tournament.format == Format::best ? "tries" : "matches");
  }
  return line;
}

/// Only measures that count are given, so that a column can be summed.
void add_cell(CsvLine& line, const Request& request, const Tournament& tournament, const Cell& cell) {
  line.push_back(field_for(request, state_of(cell)));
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

std::string attachment_named(std::string_view name) {
  return R"(attachment; filename="results.csv"; filename*=UTF-8'')" + outgoing::percent_encoded(name) + ".csv";
}

Response download_sheet(Tournaments& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  std::string name;
  std::string file(byte_order_mark);
  const auto write = [&](const CsvLine& line) { file += fmt::format("{}\r\n", fmt::join(line, ",")); };
  feature.database.read([&](Connection& sql) {
    const auto [tournament, table] = read_sheet(feature, sql, request, caller);
    name = tournament.name;
    write(headings_of(request, tournament));
    for (std::size_t next = 0; const std::vector<Cell>& cells : cells_of(sql, tournament, table.entrants)) {
      const Standing& entrant = table.entrants[next++];
      const std::optional<std::int64_t> rank = rank_in(table, entrant);
      CsvLine line{rank ? std::to_string(*rank) : "", csv_text(entrant.player.name), std::to_string(entrant.points)};
      for (const Cell& cell : cells) add_cell(line, request, tournament, cell);
      write(line);
    }
  });
  return {.headers = {{"Content-Type", "text/csv; charset=utf-8"},
                      {"Content-Disposition", attachment_named(name)},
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
