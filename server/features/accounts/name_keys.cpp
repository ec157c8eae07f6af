#include "features/accounts/name_keys.hpp"

#include <map>

#include "features/accounts/names.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

/// Adds those of the next few players whose keys are out of date. Returns the last id, which is empty at the end.
PlayerId find_outdated(Connection& sql, const PlayerId& after, std::vector<PlayerId>& outdated) {
  struct Stored {
    std::string name;
    std::set<std::string> keys;
  };
  std::map<PlayerId, Stored> players;
  for (const storage::Row& row : sql.run(R"(SELECT id, name, key FROM
                                              (SELECT id, name FROM players WHERE id > $1 AND kind IN ('account', 'bot')
                                               ORDER BY id LIMIT 1000) AS named
                                            LEFT JOIN name_keys ON player_id = id)",
                                         {after})) {
    Stored& stored = players[row.text("id")];
    stored.name = row.text("name");
    if (!row.is_null("key")) stored.keys.insert(row.text("key"));
  }
  for (const auto& [id, stored] : players) {
    if (stored.keys != name_keys(stored.name)) outdated.push_back(id);
  }
  return players.empty() ? "" : players.rbegin()->first;
}

void replace_keys(Connection& sql, const std::vector<PlayerId>& players) {
  // All go first, so that no old key stands in the way of a new one.
  for (const PlayerId& player : players) sql.send("DELETE FROM name_keys WHERE player_id = $1", {player});
  for (const PlayerId& player : players) {
    const auto rows = sql.run("SELECT name FROM players WHERE id = $1 AND kind IN ('account', 'bot')", {player});
    if (!rows.empty()) store_name_keys(sql, player, rows[0].text());
  }
}

}  // namespace

void store_name_keys(Connection& sql, const PlayerId& player, std::string_view name) {
  sql.send("DELETE FROM name_keys WHERE player_id = $1", {player});
  const std::string own = login_key(name);
  const auto holders = sql.run("SELECT name FROM name_keys JOIN players ON id = player_id WHERE key = $1", {own});
  if (!holders.empty() && login_key(holders[0].text()) != own) sql.send("DELETE FROM name_keys WHERE key = $1", {own});
  store_free_name_keys(sql, player, name);
}

void store_free_name_keys(Connection& sql, const PlayerId& player, std::string_view name) {
  for (const std::string& key : name_keys(name)) {
    sql.send("INSERT INTO name_keys (key, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", {key, player});
  }
  // A server with another ICU may share the database.
  sql.send("DELETE FROM name_key_versions WHERE version <> $1", {name_keys_version()});
}

void renew_name_keys(storage::Database& database) {
  const std::string version = name_keys_version();
  const auto is_current = [&](Connection& sql) {
    return sql.any("SELECT 1 FROM name_key_versions WHERE version = $1", {version});
  };
  if (database.read(is_current)) return;

  std::vector<PlayerId> outdated;
  PlayerId last;
  const auto read_on = [&](Connection& sql) { return find_outdated(sql, last, outdated); };
  for (last = database.read(read_on); !last.empty();) last = database.read(read_on);
  database.write([&](Connection& sql) {
    replace_keys(sql, outdated);
    sql.send("DELETE FROM name_key_versions");
    sql.send("INSERT INTO name_key_versions (version) VALUES ($1)", {version});
  });
}

}  // namespace tickhall::accounts
