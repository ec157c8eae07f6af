#include "features/library/browser_lists.hpp"

#include <algorithm>
#include <map>

#include "protocol/json.hpp"
#include "storage/batches.hpp"

namespace tickhall::library {
namespace {

using storage::Connection;

struct StoredLevel {
  games::Level level;
  std::int64_t last_upload = 0;
  bool played = false;
  bool played_by_claimant = false;
};

/// In the list's order, and each once.
std::vector<StoredLevel> stored_levels(Connection& sql, const Owner& claimant, const ListedFile& listed) {
  std::vector<storage::Parameter> wanted;
  for (const std::string& variant : listed.variants) {
    if (games::is_own_variant_id(variant)) wanted.insert(wanted.end(), {claimant.player, claimant.game, variant});
  }
  std::map<std::string, StoredLevel> found;
  for (const storage::Row& row : storage::run_in_batches(sql, R"(
         WITH wanted (claimant, game, variant) AS (VALUES {})
         SELECT variant, setup, title, records, added_at,
           CASE WHEN EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant)
             THEN 1 ELSE 0 END AS played,
           CASE WHEN EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant
             AND (claimant IN (SELECT player_id FROM results WHERE match_id = matches.id)
               OR claimant IN (SELECT player_id FROM seats WHERE match_id = matches.id))) THEN 1 ELSE 0 END
             AS played_by_claimant
         FROM wanted JOIN levels USING (game, variant))",
                                                         3, wanted)) {
    found[row.text("variant")] = {
        {.setup = row.text("setup"), .title = row.text("title"), .records = row.text("records")},
        row.integer("added_at"),
        row.integer("played") != 0,
        row.integer("played_by_claimant") != 0};
  }
  std::vector<StoredLevel> levels;
  for (const std::string& variant : listed.variants) {
    if (auto node = found.extract(variant)) levels.push_back(std::move(node.mapped()));
  }
  return levels;
}

/// Whoever has played a level of it may have it. If nobody has, anybody may who was a player when it was brought.
bool may_be_theirs(Connection& sql, const Owner& claimant, const std::vector<StoredLevel>& levels) {
  if (std::ranges::any_of(levels, &StoredLevel::played)) {
    return std::ranges::any_of(levels, &StoredLevel::played_by_claimant);
  }
  return !sql.run("SELECT 1 FROM players WHERE id = $1 AND created_at <= $2",
                  {claimant.player, levels.front().last_upload})
              .empty();
}

}  // namespace

ClaimedFile claim_file(Connection& sql, const Owner& claimant, const ListedFile& listed) {
  std::vector<StoredLevel> stored = stored_levels(sql, claimant, listed);
  if (stored.empty()) return {Claim::expired};
  const bool theirs = may_be_theirs(sql, claimant, stored);

  games::LevelFile file{.skipped = listed.skipped};
  int position = 0;
  for (StoredLevel& one : stored) {
    // Skipped levels left gaps, which only a setup knows of.
    position = std::max(position + 1, Json::parse(one.level.setup).value(Json::json_pointer("/about/position"), 0));
    file.levels.emplace_back(std::move(one.level)).position = position;
  }
  Upload upload = upload_of(std::move(file), listed.name);
  if (find_upload(sql, claimant, upload.id)) return {Claim::known};
  return theirs ? ClaimedFile{Claim::granted, std::move(upload)} : ClaimedFile{Claim::not_yours};
}

}  // namespace tickhall::library
