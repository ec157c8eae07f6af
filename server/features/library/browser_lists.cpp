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
  bool played_by_others = false;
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
         SELECT variant, setup, title, records, coalesce(listed_at, 0) AS last_upload,
           CASE WHEN EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant
             AND claimant NOT IN (SELECT player_id FROM results WHERE match_id = matches.id)
             AND claimant NOT IN (SELECT player_id FROM seats WHERE match_id = matches.id)) THEN 1 ELSE 0 END
             AS played_by_others,
           CASE WHEN EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant
             AND (claimant IN (SELECT player_id FROM results WHERE match_id = matches.id)
               OR claimant IN (SELECT player_id FROM seats WHERE match_id = matches.id))) THEN 1 ELSE 0 END
             AS played_by_claimant
         FROM wanted JOIN levels USING (game, variant))",
                                                         3, wanted)) {
    found[row.text("variant")] = {
        {.setup = row.text("setup"), .title = row.text("title"), .records = row.text("records")},
        row.integer("last_upload"),
        row.flag("played_by_others"),
        row.flag("played_by_claimant")};
  }
  std::vector<StoredLevel> levels;
  for (const std::string& variant : listed.variants) {
    if (auto node = found.extract(variant)) levels.push_back(std::move(node.mapped()));
  }
  return levels;
}

/// A level's id follows from its content, so others may have brought and played the same file elsewhere. A login that
/// is older than the upload shows who was using this browser then.
Claim judge(Connection& sql, std::string_view login, const std::vector<StoredLevel>& levels, bool known) {
  const bool was_here =
      sql.any("SELECT 1 FROM logins WHERE id = $1 AND created_at <= $2", {login, levels.front().last_upload});
  const bool played = std::ranges::any_of(levels, &StoredLevel::played_by_claimant);
  const bool only_player = !std::ranges::any_of(levels, &StoredLevel::played_by_others);
  if (played ? was_here || only_player : was_here && only_player) return Claim::sole;
  return played || known ? Claim::shared : Claim::unsure;
}

}  // namespace

ClaimedFile claim_file(Connection& sql, const Owner& claimant, std::string_view login, const ListedFile& listed) {
  const std::vector<StoredLevel> stored = stored_levels(sql, claimant, listed);
  if (stored.empty()) return {Claim::expired};

  games::LevelFile file{.skipped = listed.skipped};
  int position = 0;
  for (const StoredLevel& one : stored) {
    // Skipped levels left gaps, which only a setup knows of.
    position = std::max(position + 1, read_json(one.level.setup).value(Json::json_pointer("/about/position"), 0));
    file.levels.emplace_back(one.level).position = position;
  }
  Upload upload = upload_of(std::move(file), listed.name);
  const bool known = find_upload(sql, claimant, upload.id).has_value();
  return {judge(sql, login, stored, known), known, std::move(upload)};
}

}  // namespace tickhall::library
