#include "features/admin/player_search.hpp"

#include <fmt/core.h>

#include <set>

#include "archive/players.hpp"
#include "features/accounts/names.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::admin {
namespace {

using storage::Connection;
using storage::Row;

constexpr std::string_view player_columns = "id, name, kind, look, banned, admin, name_locked, created_at, owner_id";
constexpr std::string_view can_be_managed = "kind IN ('guest', 'account', 'bot')";

Json describe_row(const Row& row) {
  Json player = archive::read_player(row);
  player.update({{"admin", row.flag("admin")},
                 {"banned", row.integer("banned") != 0},
                 {"name_locked", row.flag("name_locked")},
                 {"created_at", to_iso_8601(row.moment("created_at"))}});
  if (!row.is_null("owner_id")) player["owner"] = row.text("owner_id");
  if (row.integer("banned") == 2) player["banned_with_owner"] = true;
  return player;
}

/// Sorts after every text that begins with `start`.
std::string end_of(std::string_view start) {
  return std::string(start) + "\U0010FFFF";
}

std::string pattern_for(std::string_view part) {
  std::string pattern = "%";
  for (const char symbol : part) {
    if (is_one_of(symbol, "%_!")) pattern += '!';
    pattern += symbol;
  }
  return pattern + '%';
}

std::string_view condition_of(Among among) {
  if (among == Among::admins) return "admin = 1";
  return among == Among::banned ? "banned <> 0" : "TRUE";
}

/// The newest first. Each `condition` has an index by age.
storage::Rows names_with(Connection& sql, std::string_view part, std::string_view condition, std::int64_t limit) {
  return sql.run(fmt::format(R"(SELECT * FROM
                                  (SELECT {} FROM players WHERE {} ORDER BY created_at DESC, id DESC LIMIT 5000) AS newest
                                WHERE {} AND lower(name) LIKE $1 ESCAPE '!' ORDER BY created_at DESC, id DESC LIMIT $2)",
                             player_columns, condition, can_be_managed),
                 {pattern_for(part), limit});
}

/// The databases lower only ASCII. The keys of accounts' and bots' names fold every script, and look-alikes too.
std::vector<storage::Rows> names_from(Connection& sql, std::string_view start, std::int64_t limit) {
  std::vector<storage::Rows> found{
      sql.run(fmt::format(R"(SELECT {} FROM players WHERE {} AND lower(name) >= $1 AND lower(name) < $2
                             ORDER BY lower(name) LIMIT $3)",
                          player_columns, can_be_managed),
              {ascii_lower(start), end_of(ascii_lower(start)), limit})};
  for (const std::string& key : accounts::name_keys(start)) {
    if (key.empty()) continue;
    found.push_back(sql.run(fmt::format(R"(SELECT {} FROM name_keys JOIN players ON id = player_id
                                           WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3)",
                                        player_columns),
                            {key, end_of(key), limit}));
  }
  return found;
}

storage::Rows with_id(Connection& sql, std::string_view id) {
  return sql.run(fmt::format("SELECT {} FROM players WHERE id = $1 AND {}", player_columns, can_be_managed), {id});
}

}  // namespace

Json search_players(Connection& sql, std::string_view typed, Among among, std::int64_t limit) {
  std::vector<storage::Rows> found;
  if (among == Among::everybody && !typed.empty()) {
    found = names_from(sql, typed, limit + 1);
    found.insert(found.begin(), with_id(sql, typed));
    // By themselves too, since a busy hall's guests soon outnumber them.
    found.push_back(names_with(sql, ascii_lower(typed), "kind = 'account'", limit + 1));
  }
  found.push_back(names_with(sql, ascii_lower(typed), condition_of(among), limit + 1));

  Json players = Json::array();
  std::set<std::string_view> listed;
  for (const storage::Rows& rows : found) {
    for (const Row& row : rows) {
      if (listed.insert(row.text("id")).second && std::ssize(listed) <= limit) players.push_back(describe_row(row));
    }
  }
  return {{"players", players}, {"more", std::ssize(listed) > limit}};
}

Json describe_player(Connection& sql, const PlayerId& player) {
  return describe_row(with_id(sql, player).at(0));
}

}  // namespace tickhall::admin
