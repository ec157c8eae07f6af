#include "features/library/collections.hpp"

#include <fmt/core.h>

#include <deque>

#include "features/library/solutions.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/library.hpp"
#include "storage/batches.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"
#include "support/time.hpp"

namespace tickhall::library {
namespace {

/// Lower-case letters and digits, with a dash for each gap.
std::string slug_of(std::string_view name) {
  constexpr std::size_t longest = 24;
  std::string slug;
  for (const char symbol : ascii_lower(name)) {
    const bool plain = (symbol >= 'a' && symbol <= 'z') || (symbol >= '0' && symbol <= '9');
    if (plain || (!slug.empty() && !slug.ends_with('-'))) slug += plain ? symbol : '-';
    if (slug.size() == longest) break;
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug.empty() || games::is_own_variant_id(slug + '-') ? "levels" : slug;
}

/// Empty for a variant of no collection.
std::string_view collection_id_of(const games::Variant& variant) {
  const std::size_t dot = variant.id.find('.');
  return std::string_view(variant.id).substr(0, dot == std::string::npos ? 0 : dot);
}

std::vector<Collection> built_in_collections(const games::Game& game) {
  std::vector<Collection> collections;
  for (const games::Variant& variant : game.variants) {
    const std::string id(collection_id_of(variant));
    if (id.empty()) continue;
    if (collections.empty() || collections.back().id != id) {
      collections.push_back({id, Fields::parse(variant.setup).object("about").object("collection").dump(), true});
    }
    ++collections.back().levels;
  }
  return collections;
}

Refusal unknown_collection(std::string_view id) {
  return {errors::unknown_collection, messages::collection_not_installed({.id = id})};
}

/// A JSON object with whatever only the stored one has, so that a copy without its notes takes no credit or par away.
std::string laid_over(const std::string& stored, const std::string& object) {
  if (stored == object) return object;
  Json merged = read_json(stored);
  merged.merge_patch(read_json(object));
  return dump(merged);
}

void keep_stored_texts(storage::Database& database, const games::Game& game, Collection& collection,
                       std::vector<games::Level>& levels) {
  storage::Rows abouts;
  std::map<std::int64_t, std::string> setups;
  database.read([&](storage::Connection& sql) {
    abouts = sql.run("SELECT about FROM collections WHERE game = $1 AND id = $2", {game.id, collection.id});
    for (const storage::Row& row : sql.run("SELECT position, setup FROM levels WHERE game = $1 AND collection_id = $2",
                                           {game.id, collection.id})) {
      setups[row.integer("position")] = row.text("setup");
    }
  });
  if (!abouts.empty()) collection.about = laid_over(abouts[0].text(), collection.about);
  for (games::Level& level : levels) {
    if (setups.contains(level.position)) level.setup = laid_over(setups[level.position], level.setup);
  }
}

void revise_collections(storage::Connection& sql) {
  sql.send("DELETE FROM collections_revision");
  sql.send("INSERT INTO collections_revision (revision) VALUES ($1)", {random_id()});
}

constexpr std::string_view select_collections = R"(
  SELECT id, about, (SELECT count(*) FROM levels WHERE game = $1 AND collection_id = collections.id) AS levels
  FROM collections WHERE game = $1)";

Collection read_collection(const storage::Row& row) {
  return {row.text("id"), row.text("about"), false, row.integer("levels")};
}

}  // namespace

Page read_page(storage::Rows rows, std::int64_t limit) {
  Page page;
  if (std::ssize(rows) > limit) {
    rows.pop_back();
    page.next = rows.back().integer("position");
  }
  for (const storage::Row& row : rows)
    page.variants.push_back({row.text("variant"), row.text("setup"), row.text("title"), row.text("records")});
  return page;
}

std::string collection_id_for(storage::Connection& sql, const games::Game& game, std::string_view fingerprint,
                              std::string_view name) {
  const auto known = sql.run("SELECT id FROM collections WHERE game = $1 AND fingerprint = $2", {game.id, fingerprint});
  // Names are not unique, and a later Tickhall may have a collection of this name built in.
  return known.empty() ? fmt::format("{}-{}", slug_of(name), fingerprint.substr(0, 8)) : known[0].text();
}

bool install_collection(storage::Database& database, const games::Game& game, Collection collection,
                        std::string_view fingerprint, std::vector<games::Level> levels,
                        const std::function<void(storage::Connection&)>& also) {
  keep_stored_texts(database, game, collection, levels);
  const Moment now = current_moment();
  std::deque<std::string> variants;
  std::vector<storage::Parameter> values;
  for (const games::Level& level : levels) {
    const std::string& variant = variants.emplace_back(fmt::format("{}.{}", collection.id, level.position));
    values.insert(values.end(),
                  {game.id, variant, collection.id, level.position, level.title, level.records, now, level.setup});
  }
  return database.write([&](storage::Connection& sql) {
    const bool known =
        sql.any("UPDATE collections SET about = $4 WHERE game = $1 AND id = $2 AND fingerprint = $3 RETURNING 1",
                {game.id, collection.id, fingerprint, collection.about});
    if (!known) {
      sql.send("INSERT INTO collections (game, id, fingerprint, about, added_at) VALUES ($1, $2, $3, $4, $5)",
               {game.id, collection.id, fingerprint, collection.about, now});
    }
    storage::run_in_batches(sql, R"(
        INSERT INTO levels (game, variant, collection_id, position, title, records, added_at, setup) VALUES {}
        ON CONFLICT (game, variant) DO UPDATE SET title = excluded.title, setup = excluded.setup)",
                            8, values);
    revise_collections(sql);
    also(sql);
    return !known;
  });
}

void remove_collection(storage::Connection& sql, const games::Game& game, std::string_view id) {
  if (!sql.any("DELETE FROM collections WHERE game = $1 AND id = $2 RETURNING id", {game.id, id})) {
    throw unknown_collection(id);
  }
  revise_collections(sql);
}

std::string collections_revision(storage::Connection& sql) {
  return sql.text_or_empty("SELECT revision FROM collections_revision");
}

std::vector<Collection> collections_of(storage::Connection& sql, const games::Game& game) {
  std::vector<Collection> collections = built_in_collections(game);
  for (const storage::Row& row : sql.run(fmt::format("{} ORDER BY added_at, id", select_collections), {game.id})) {
    collections.push_back(read_collection(row));
  }
  return collections;
}

Collection collection_of(storage::Connection& sql, const games::Game& game, std::string_view id) {
  for (Collection& collection : built_in_collections(game)) {
    if (collection.id == id) return std::move(collection);
  }
  const storage::Rows rows = sql.run(fmt::format("{} AND id = $2", select_collections), {game.id, id});
  if (rows.empty()) throw unknown_collection(id);
  return read_collection(rows[0]);
}

Page page_of(storage::Connection& sql, const games::Game& game, const Collection& collection, std::int64_t after,
             std::int64_t limit) {
  if (collection.built_in) {
    Page page;
    // No built-in level is ever skipped, so counting gives the position.
    std::int64_t position = 0;
    for (const games::Variant& variant : game.variants) {
      if (collection_id_of(variant) != collection.id) continue;
      ++position;
      if (position > after && position <= after + limit) page.variants.push_back(variant);
    }
    if (position > after + limit) page.next = after + limit;
    return page;
  }
  return read_page(sql.run(R"(SELECT variant, setup, title, records, position FROM levels
                              WHERE game = $1 AND collection_id = $2 AND position > $3 ORDER BY position LIMIT $4)",
                           {game.id, collection.id, after, limit + 1}),
                   limit);
}

SolvedCounts count_solved(storage::Connection& sql, const games::Game& game, std::string_view player) {
  SolvedCounts counts;
  const std::vector<bool> solved = solved_among(sql, player, game.id, game.variants);
  for (std::size_t index = 0; index < solved.size(); ++index) {
    if (solved[index]) ++counts[std::string(collection_id_of(game.variants[index]))];
  }
  // CROSS JOIN makes SQLite start from the player's solutions, and not from all levels.
  for (const storage::Row& row : sql.run(R"(
         SELECT collection_id, count(*) AS levels
         FROM (SELECT DISTINCT records FROM solutions WHERE player_id = $1 AND game = $2) AS solved CROSS JOIN levels
         WHERE game = $2 AND levels.records = solved.records AND collection_id IS NOT NULL GROUP BY collection_id)",
                                         {player, game.id})) {
    counts[row.text("collection_id")] = row.integer("levels");
  }
  return counts;
}

std::vector<games::Variant> installed_variants(storage::Connection& sql, const games::Game& game) {
  std::vector<games::Variant> variants;
  for (const storage::Row& row : sql.run(R"(SELECT variant, title FROM levels
                                            WHERE game = $1 AND collection_id IS NOT NULL
                                            ORDER BY collection_id, position)",
                                         {game.id})) {
    variants.push_back({.id = row.text("variant"), .title = row.text("title")});
  }
  return variants;
}

}  // namespace tickhall::library
