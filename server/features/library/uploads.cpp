#include "features/library/uploads.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"
#include "protocol/messages/library.hpp"
#include "storage/batches.hpp"
#include "support/time.hpp"

namespace tickhall::library {
namespace {

using storage::Connection;

constexpr std::int64_t most_levels = 100'000;
constexpr std::int64_t most_mebibytes = 128;
constexpr std::size_t most_name_bytes = 1024;

struct Usage {
  std::int64_t uploads = 0;
  std::int64_t levels = 0;
  std::int64_t bytes = 0;
};

Usage usage_of(Connection& sql, std::string_view player) {
  const storage::Row sums = sql.run(R"(SELECT count(*) AS uploads, CAST(coalesce(sum(levels), 0) AS BIGINT) AS levels,
                        CAST(coalesce(sum(bytes), 0) AS BIGINT) AS bytes
                 FROM uploads WHERE player_id = $1)",
                                    {player})
                                .at(0);
  return {sums.integer("uploads"), sums.integer("levels"), sums.integer("bytes")};
}

Usage with_another(const Usage& usage, std::int64_t levels, std::int64_t bytes) {
  return {usage.uploads + 1, usage.levels + levels, usage.bytes + bytes};
}

bool is_within(const Usage& usage, std::int64_t times_the_limits) {
  return usage.uploads <= most_uploads * times_the_limits && usage.levels <= most_levels * times_the_limits &&
         usage.bytes <= most_mebibytes * 1024 * 1024 * times_the_limits;
}

/// A level's setup tells of the collection that it came in, if its game has those.
std::string about_of(const games::LevelFile& file, std::string_view name) {
  const games::Level& first = file.levels.at(0);
  Json about = read_json(first.setup).value(Json::json_pointer("/about/collection"), Json::object());
  if (!name.empty()) about.emplace("title", name);
  if (file.levels.size() == 1) about.emplace("title", first.title);
  return dump(about);
}

/// Levels that share their records must be judged alike, so the first secret serves them all.
void store_secret(Connection& sql, std::string_view game, const games::Variant& level, const std::string& secret) {
  const bool fresh = sql.any(R"(UPDATE levels SET secret = coalesce(
        (SELECT secret FROM levels WHERE game = $1 AND records = $3 AND secret IS NOT NULL LIMIT 1), $4)
      WHERE game = $1 AND variant = $2 AND secret IS NULL RETURNING 1)",
                             {game, level.id, level.records, secret});
  if (fresh && secret.empty()) throw Refusal(errors::bad_file, messages::level_not_here());
}

void store_levels(Connection& sql, const Owner& owner, const Upload& upload, std::int64_t now) {
  std::vector<storage::Parameter> levels;
  std::vector<storage::Parameter> places;
  for (std::size_t index = 0; index < upload.variants.size(); ++index) {
    const games::Variant& variant = upload.variants[index];
    levels.insert(levels.end(), {owner.game, variant.id, variant.setup, variant.title, variant.records, now});
    places.insert(places.end(), {owner.player, owner.game, upload.id, upload.positions[index], variant.id,
                                 games::records_of(variant)});
  }
  storage::run_in_batches(sql, R"(INSERT INTO levels (game, variant, setup, title, records, added_at) VALUES {}
                                  ON CONFLICT (game, variant) DO UPDATE SET added_at = excluded.added_at)",
                          6, levels);
  for (const games::Variant& variant : upload.variants) {
    if (variant.secret) store_secret(sql, owner.game, variant, *variant.secret);
  }
  storage::run_in_batches(
      sql, "INSERT INTO upload_levels (player_id, game, upload_id, position, variant, records) VALUES {}", 6, places);
}

/// Deletes the levels that nobody else has. One that has a match or a draft, or was published, is left for expiry.
/// One from 0.1.0 may still be on somebody's list in a browser, so it gets back the time that it had.
void release_levels(Connection& sql, const Owner& owner, std::string_view id) {
  constexpr std::string_view only_here = R"(game = $2
    AND variant IN (SELECT variant FROM upload_levels WHERE player_id = $1 AND game = $2 AND upload_id = $3)
    AND NOT EXISTS (SELECT 1 FROM upload_levels AS other WHERE other.game = $2 AND other.variant = levels.variant
                    AND (other.player_id <> $1 OR other.upload_id <> $3)))";
  sql.send(fmt::format(R"(DELETE FROM levels WHERE {} AND listed_at IS NULL
                AND NOT EXISTS (SELECT 1 FROM catalogue WHERE game = $2 AND variant = levels.variant)
                AND NOT EXISTS (SELECT 1 FROM tournament_variants WHERE variant = levels.variant)
                AND NOT EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant)
                AND NOT EXISTS (SELECT 1 FROM drafts WHERE variant LIKE 'own-%' AND variant = levels.variant))",
                       only_here),
           {owner.player, owner.game, id});
  sql.send(fmt::format("UPDATE levels SET added_at = coalesce(listed_at, added_at - $4) WHERE {}", only_here),
           {owner.player, owner.game, id, std::chrono::milliseconds(unowned_level_lifetime).count()});
}

/// Those of the player $1 in the game $2 whose id fits the condition.
std::string select_uploads(std::string_view condition) {
  return fmt::format(R"(SELECT id, about, levels, coalesce(solved, 0) AS solved,
      (SELECT variant FROM upload_levels WHERE player_id = $1 AND game = $2 AND upload_id = uploads.id
       ORDER BY position LIMIT 1) AS first_variant
    FROM uploads LEFT JOIN
      (SELECT upload_id, count(*) AS solved FROM upload_levels WHERE player_id = $1 AND game = $2 AND upload_id {0}
       AND records IN (SELECT records FROM solutions WHERE player_id = $1 AND game = $2) GROUP BY upload_id) AS progress
      ON upload_id = id
    WHERE player_id = $1 AND game = $2 AND id {0} ORDER BY added_at DESC, id)",
                     condition);
}

Collection read_upload(const storage::Row& row) {
  return {.id = row.text("id"),
          .about = row.text("about"),
          .levels = row.integer("levels"),
          .own = Collection::Own{.solved = row.integer("solved"), .first_variant = row.text("first_variant")}};
}

}  // namespace

Upload upload_of(games::LevelFile file, std::string_view name) {
  if (name.size() > most_name_bytes) {
    throw Refusal(errors::bad_request, messages::file_name_too_long({.most = most_name_bytes}));
  }
  const Json skipped = file.skipped;
  Upload upload{.about = about_of(file, name), .report = {file.encoding, dump(skipped)}};
  upload.bytes = upload.report.skipped.size();
  Json ids = Json::array();
  for (games::Level& level : file.levels) {
    const std::string id = games::own_variant_id(level.setup);
    ids.push_back(id);
    upload.bytes += level.setup.size();
    upload.positions.push_back(level.position);
    upload.variants.push_back({id, std::move(level.setup), std::move(level.title), std::move(level.records)});
    upload.variants.back().secret = std::move(level.secret);
  }
  upload.id = games::own_variant_id(dump({{"levels", ids}}));
  return upload;
}

void add_upload(Connection& sql, const Owner& owner, const Upload& upload) {
  const auto& [encoding, skipped] = upload.report;
  const bool known =
      sql.any("UPDATE uploads SET encoding = $4 WHERE player_id = $1 AND game = $2 AND id = $3 RETURNING 1",
              {owner.player, owner.game, upload.id, encoding});
  if (known) return;

  const auto levels = static_cast<std::int64_t>(upload.variants.size());
  const auto bytes = static_cast<std::int64_t>(upload.bytes);
  if (!is_within(with_another(usage_of(sql, owner.player), levels, bytes), 1)) {
    throw Refusal(
        errors::too_many_uploads,
        messages::too_many_uploads({.files = most_uploads, .levels = most_levels, .mebibytes = most_mebibytes}));
  }
  const std::int64_t now = to_unix_ms(current_moment());
  sql.send(R"(INSERT INTO uploads (player_id, game, id, levels, bytes, added_at, encoding, about, skipped)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9))",
           {owner.player, owner.game, upload.id, levels, bytes, now, encoding, upload.about, skipped});
  store_levels(sql, owner, upload, now);
}

void remove_upload(Connection& sql, const Owner& owner, std::string_view id) {
  release_levels(sql, owner, id);
  const bool removed = sql.any("DELETE FROM uploads WHERE player_id = $1 AND game = $2 AND id = $3 RETURNING 1",
                               {owner.player, owner.game, id});
  if (!removed) throw Refusal(errors::unknown_collection, messages::unknown_upload({.id = id}));
}

bool remove_an_upload(Connection& sql, std::string_view player) {
  const storage::Rows rows = sql.run("SELECT game, id FROM uploads WHERE player_id = $1 LIMIT 1", {player});
  if (!rows.empty()) remove_upload(sql, {player, rows[0].text("game")}, rows[0].text("id"));
  return !rows.empty();
}

bool pass_on_uploads(Connection& sql, std::string_view from, std::string_view to) {
  sql.send(R"(DELETE FROM uploads WHERE player_id = $1
             AND (game, id) IN (SELECT game, id FROM uploads WHERE player_id = $2))",
           {from, to});
  return !sql.any("UPDATE uploads SET player_id = $2 WHERE player_id = $1 RETURNING 1", {from, to}) ||
         is_within(usage_of(sql, to), 2);
}

std::vector<Collection> uploads_of(Connection& sql, const Owner& owner) {
  std::vector<Collection> uploads;
  for (const storage::Row& row : sql.run(select_uploads("IS NOT NULL"), {owner.player, owner.game})) {
    uploads.push_back(read_upload(row));
  }
  return uploads;
}

std::optional<Collection> find_upload(Connection& sql, const Owner& owner, std::string_view id) {
  if (!games::is_own_variant_id(id)) return std::nullopt;
  const storage::Rows rows = sql.run(select_uploads("= $3"), {owner.player, owner.game, id});
  return rows.empty() ? std::nullopt : std::optional(read_upload(rows[0]));
}

ImportReport report_of(Connection& sql, const Owner& owner, std::string_view id) {
  const storage::Rows rows =
      sql.run("SELECT encoding, skipped FROM uploads WHERE player_id = $1 AND game = $2 AND id = $3",
              {owner.player, owner.game, id});
  return {rows.at(0).text("encoding"), rows.at(0).text("skipped")};
}

Page page_of_upload(Connection& sql, const Owner& owner, std::string_view id, std::int64_t after, std::int64_t limit) {
  return read_page(sql.run(R"(SELECT variant, setup, title, own.records, own.position
                              FROM upload_levels AS own JOIN levels USING (game, variant)
                              WHERE player_id = $1 AND game = $2 AND upload_id = $3 AND own.position > $4
                              ORDER BY own.position LIMIT $5)",
                           {owner.player, owner.game, id, after, limit + 1}),
                   limit);
}

std::optional<std::string> upload_with(Connection& sql, std::string_view player, std::string_view game,
                                       std::string_view variant) {
  if (!games::is_own_variant_id(variant)) return std::nullopt;
  const storage::Rows rows =
      sql.run("SELECT upload_id FROM upload_levels WHERE game = $2 AND variant = $3 AND player_id = $1 LIMIT 1",
              {player, game, variant});
  return rows.empty() ? std::nullopt : std::optional(rows[0].text());
}

}  // namespace tickhall::library
