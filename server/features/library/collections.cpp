#include "features/library/collections.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "features/library/solutions.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/library.hpp"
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
std::string laid_over(const storage::Rows& stored, const std::string& object) {
  if (stored.empty()) return object;
  Json merged = Json::parse(stored[0].text());
  merged.merge_patch(Json::parse(object));
  return dump(merged);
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

bool install_collection(storage::Connection& sql, const games::Game& game, const Collection& collection,
                        std::string_view fingerprint, const std::vector<games::Level>& levels) {
  const std::int64_t now = to_unix_ms(current_moment());
  const storage::Rows known = sql.run("SELECT about FROM collections WHERE game = $1 AND id = $2 AND fingerprint = $3",
                                      {game.id, collection.id, fingerprint});
  if (known.empty()) {
    sql.run("INSERT INTO collections (game, id, fingerprint, about, added_at) VALUES ($1, $2, $3, $4, $5)",
            {game.id, collection.id, fingerprint, collection.about, now});
  } else {
    const std::string about = laid_over(known, collection.about);
    sql.run("UPDATE collections SET about = $3 WHERE game = $1 AND id = $2", {game.id, collection.id, about});
  }
  for (const games::Level& level : levels) {
    const std::string variant = fmt::format("{}.{}", collection.id, level.position);
    const std::string setup = laid_over(
        sql.run("SELECT setup FROM levels WHERE game = $1 AND variant = $2", {game.id, variant}), level.setup);
    sql.run(R"(INSERT INTO levels (game, variant, collection_id, position, title, records, added_at, setup)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
               ON CONFLICT (game, variant) DO UPDATE SET title = excluded.title, setup = excluded.setup)",
            {game.id, variant, collection.id, level.position, level.title, level.records, now, setup});
  }
  return known.empty();
}

void remove_collection(storage::Connection& sql, const games::Game& game, std::string_view id) {
  if (sql.run("DELETE FROM collections WHERE game = $1 AND id = $2 RETURNING id", {game.id, id}).empty()) {
    throw unknown_collection(id);
  }
}

std::vector<Collection> collections_of(storage::Connection& sql, const games::Game& game) {
  std::vector<Collection> collections = built_in_collections(game);
  for (const storage::Row& row :
       sql.run(R"(SELECT id, about, (SELECT count(*) FROM levels WHERE game = $1 AND collection_id = collections.id)
                  AS levels FROM collections WHERE game = $1 ORDER BY added_at, id)",
               {game.id})) {
    collections.push_back({row.text("id"), row.text("about"), false, row.integer("levels")});
  }
  return collections;
}

Collection collection_of(storage::Connection& sql, const games::Game& game, std::string_view id) {
  for (Collection& collection : collections_of(sql, game)) {
    if (collection.id == id) return std::move(collection);
  }
  throw unknown_collection(id);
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

std::int64_t count_solved(storage::Connection& sql, const games::Game& game, const Collection& collection,
                          std::string_view player) {
  if (collection.own) return collection.own->solved;
  if (collection.built_in) {
    return std::ranges::count_if(game.variants, [&](const games::Variant& variant) {
      return collection_id_of(variant) == collection.id && has_solved(sql, {player, game.id, records_of(variant)});
    });
  }
  return sql
      .run(R"(SELECT count(*) FROM levels WHERE game = $1 AND collection_id = $2
              AND records IN (SELECT records FROM solutions WHERE player_id = $3 AND game = $1))",
           {game.id, collection.id, player})[0]
      .integer();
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
