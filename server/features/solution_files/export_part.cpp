#include "features/solution_files/export_part.hpp"

#include <algorithm>

#include "features/base/feature.hpp"
#include "support/text.hpp"

namespace tickhall::solution_files {
namespace {

/// With the one solution that passes them, a part is within the limits of a file that is brought.
constexpr std::size_t most_part_levels = 5000;
constexpr std::size_t most_part_bytes = std::size_t{3} * 1024 * 1024;

}  // namespace

ExportPart::ExportPart(const games::Game& game, PlayerId player, std::string_view cursor)
    : game_(&game), player_(std::move(player)) {
  if (cursor.empty()) return;
  const std::size_t dot = cursor.rfind('.');
  if (dot == npos || cursor.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") != npos)
    throw bad_export_cursor();
  records_ = cursor.substr(0, dot);
  code_hash_ = cursor.substr(dot + 1);
}

bool ExportPart::read_more(storage::Connection& sql) {
  constexpr std::int64_t rows_at_once = 50;
  const storage::Rows rows = sql.run(R"(
      SELECT own.records, code_hash, code, result_id, measures, setup
      FROM (SELECT records, code_hash, code, result_id FROM solutions
            WHERE player_id = $1 AND game = $2 AND (records, code_hash) > ($3, $4)
            ORDER BY records, code_hash LIMIT $5) AS own
        JOIN results ON results.id = result_id JOIN matches ON matches.id = match_id
      ORDER BY own.records, code_hash)",
                                     {player_, game_->id, records_, code_hash_, rows_at_once});
  for (const storage::Row& row : rows) {
    more_ = bytes_ >= most_part_bytes || levels_.size() == most_part_levels || solutions_ == games::most_solutions;
    if (more_) return false;
    add(row);
  }
  return std::ssize(rows) == rows_at_once;
}

void ExportPart::add(const storage::Row& row) {
  constexpr std::size_t heading_bytes = 60;
  if (levels_.empty() || row.text("records") != records_) {
    records_ = row.text("records");
    const auto built_in = std::ranges::find(game_->variants, records_, games::records_of);
    levels_.push_back({static_cast<std::size_t>(built_in - game_->variants.begin()),
                       row.integer("result_id"),
                       {.setup = row.text("setup")}});
    bytes_ += row.text("setup").size();
  }
  Level& level = levels_.back();
  level.first_result = std::min(level.first_result, row.integer("result_id"));
  level.solved.solutions.push_back({row.text("code"), parse_measures(row.text("measures"))});
  code_hash_ = row.text("code_hash");
  bytes_ += row.text("code").size() + heading_bytes;
  ++solutions_;
}

std::string ExportPart::take_file() {
  std::ranges::sort(levels_, {},
                    [](const Level& level) { return std::pair(level.built_in_place, level.first_result); });
  std::vector<games::SolvedLevel> solved;
  for (Level& level : levels_) {
    std::ranges::sort(level.solved.solutions, {}, [&](const games::SolvedLevel::Solution& solution) {
      return std::pair(games::sort_key(*game_, game_->leaderboards.front(), solution.measures),
                       std::string_view(solution.code));
    });
    solved.push_back(std::move(level.solved));
  }
  return solved.empty() ? "" : game_->solution_files->write(solved);
}

std::optional<std::string> ExportPart::next() const {
  return more_ ? std::optional(records_ + '.' + code_hash_) : std::nullopt;
}

}  // namespace tickhall::solution_files
