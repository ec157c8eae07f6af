#include "features/reports/kinds.hpp"

#include <algorithm>

#include "archive/players.hpp"
#include "features/accounts/reserved_names.hpp"
#include "features/admin/acts.hpp"
#include "features/admin/results.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/admin.hpp"
#include "protocol/messages/reports.hpp"
#include "support/crypto.hpp"

namespace tickhall::reports {
namespace {

using admin::Actor;
using storage::Connection;

std::string reported_name(Connection& sql, const std::string& id) {
  const storage::Rows rows =
      sql.run("SELECT id, name, kind, look FROM players WHERE id = $1 AND kind IN ('guest', 'account', 'bot')", {id});
  if (rows.empty()) throw Refusal(errors::unknown_player, messages::no_player_to_manage({.id = id}));
  const Player player = archive::read_player(rows[0]);
  if (player.kind == PlayerKind::guest && accounts::is_reserved(player.name)) {
    throw Refusal(errors::bad_request, messages::name_not_reportable());
  }
  return player.name;
}

void describe_name(Connection& sql, const std::string& id, Json& report) {
  report["player"] = admin::chosen_player(sql, id);
}

void give_plain_name(Connection& sql, const Actor& actor, const std::string& id) {
  constexpr std::size_t symbols = 7;  // Too many for two to be drawn alike.
  admin::rename(sql, actor, admin::chosen_player(sql, id), "Player " + random_text(symbols));
}

/// A banned player's name still shows in others' replays.
void rename_and_ban(Connection& sql, const Actor& actor, const std::string& id) {
  give_plain_name(sql, actor, id);
  admin::ban(sql, actor, id);
}

std::string reported_result(Connection& sql, const std::string& match) {
  const storage::Rows rows = sql.run("SELECT min(unranked) FROM results WHERE match_id = $1", {match});
  if (rows.at(0).is_null()) throw unknown_match(match);
  if (!rows[0].text().empty()) throw Refusal(errors::bad_request, messages::result_not_reportable());
  return "";
}

void describe_result(Connection& sql, const std::string& match, Json& report) {
  report["result"] = admin::describe_result(sql, match);
}

void strike_result(Connection& sql, const Actor& actor, const std::string& match) {
  admin::strike(sql, actor, match);
}

void strike_and_ban(Connection& sql, const Actor& actor, const std::string& match) {
  const std::vector<Player> players = admin::strike(sql, actor, match);
  if (players.size() != 1) throw Refusal(errors::bad_request, messages::bad_decision({.decision = "ban"}));
  admin::ban(sql, actor, players[0].id);
}

}  // namespace

const Kind& kind_named(std::string_view name) {
  static const std::vector<Kind> kinds{
      {"name", reported_name, describe_name, {{"rename", give_plain_name}, {"ban", rename_and_ban}}, true},
      {"result", reported_result, describe_result, {{"strike", strike_result}, {"ban", strike_and_ban}}},
  };
  const auto found = std::ranges::find(kinds, name, &Kind::name);
  if (found == kinds.end()) throw Refusal(errors::bad_request, messages::bad_report_kind({.kind = name}));
  return *found;
}

}  // namespace tickhall::reports
