#include "archive/players.hpp"

namespace tickhall::archive {
namespace {

PlayerKind kind_named(std::string_view name) {
  if (name == "account") return PlayerKind::account;
  if (name == "bot") return PlayerKind::bot;
  if (name == "deleted") return PlayerKind::deleted;
  return name == "house" ? PlayerKind::house : PlayerKind::guest;
}

}  // namespace

Player read_player(const storage::Row& row) {
  Player player{.id = row.text("id"), .name = row.text("name"), .kind = kind_named(row.text("kind"))};
  if (!row.is_null("look")) player.look = Look::numbered(row.integer("look"));
  return player;
}

std::vector<Player> read_players(const storage::Rows& rows) {
  std::vector<Player> players;
  for (const storage::Row& row : rows) players.push_back(read_player(row));
  return players;
}

Player read_participant(const storage::Row& row) {
  Player player = read_player(row);
  player.unlisted = row.integer("unlisted") == 1;
  return player;
}

void keep_a_row_for(storage::Connection& sql, const Player& player, Moment now) {
  const bool house = is_house_bot(player);
  sql.send(
      "INSERT INTO players (id, kind, name, created_at, seen_at) VALUES ($1, $2, $3, $4, $4) ON CONFLICT DO NOTHING",
      {player.id, house ? "house" : "deleted", house ? std::string_view(player.name) : deleted_name, now});
}

}  // namespace tickhall::archive
