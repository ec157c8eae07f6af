#include "features/library/feature.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::library {
namespace {

using storage::Connection;
using storage::Row;

/// A level's place among all that the player has uploaded.
struct LevelPlace {
  std::string game;
  std::string upload;
  std::int64_t position = 0;
};

/// Adds levels of the player's uploads to a part. Returns the last one's place as a cursor, if more follow.
std::string add_levels_after(Connection& sql, const PlayerId& player, LevelPlace after, Json& part) {
  constexpr std::int64_t rows_at_once = 100;
  constexpr std::size_t most_bytes = std::size_t{2} * 1024 * 1024;
  for (std::size_t bytes = 0; bytes < most_bytes;) {
    const storage::Rows rows = sql.run(R"(SELECT game, upload_id, own.position, variant, title, setup
                 FROM upload_levels AS own JOIN levels USING (game, variant)
                 WHERE player_id = $1 AND (own.game, upload_id, own.position) > ($2, $3, $4)
                 ORDER BY own.game, upload_id, own.position LIMIT $5)",
                                       {player, after.game, after.upload, after.position, rows_at_once});
    for (const Row& row : rows) {
      after = {row.text("game"), row.text("upload_id"), row.integer("position")};
      bytes += row.text("setup").size();
      part["levels"].push_back({{"game", after.game},
                                {"collection", after.upload},
                                {"position", after.position},
                                {"variant", row.text("variant")},
                                {"title", row.text("title")},
                                {"setup", read_json(row.text("setup"))}});
    }
    if (std::ssize(rows) < rows_at_once) return "";
  }
  return fmt::format("{}.{}.{}", after.game, after.upload, after.position);
}

}  // namespace

std::string Library::on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  if (cursor.empty()) {
    part["drafts"] =
        sql.run("SELECT game, variant, name, code, saved_at FROM drafts WHERE player_id = $1 ORDER BY 5", {player});
    part["collections"] =
        sql.run("SELECT game, id, about, added_at FROM uploads WHERE player_id = $1 ORDER BY 4, 1, 2", {player});
    for (Json& upload : part["collections"]) upload["about"] = read_json(upload["about"].get<std::string>());
    return add_levels_after(sql, player, {}, part);
  }
  const auto pieces = split(cursor, '.');
  const auto position = pieces.size() == 3 ? parse_integer(pieces[2], 0, largest_integer) : std::nullopt;
  if (!position) throw bad_export_cursor();
  return add_levels_after(sql, player, {std::string(pieces[0]), std::string(pieces[1]), *position}, part);
}

}  // namespace tickhall::library
