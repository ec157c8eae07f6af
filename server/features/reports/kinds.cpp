#include "features/reports/kinds.hpp"

#include <algorithm>
#include <array>

#include "archive/players.hpp"
#include "features/accounts/reserved_names.hpp"
#include "features/admin/acts.hpp"
#include "features/admin/results.hpp"
#include "features/catalogue/removal.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/admin.hpp"
#include "protocol/messages/reports.hpp"
#include "protocol/refusal.hpp"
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

/// A level is named as "sokoban/own-…".
catalogue::Entry level_named(Connection& sql, std::string_view subject) {
  const std::size_t slash = subject.find('/');
  return catalogue::listed_entry(sql, subject.substr(0, slash), subject.substr(slash + 1));
}

std::string reported_level(Connection& sql, const std::string& subject) {
  const catalogue::Entry level = level_named(sql, subject);
  return level.title + '\n' + level.note;
}

void describe_level(Connection& sql, const std::string& subject, Json& report) {
  const catalogue::Entry level = level_named(sql, subject);
  // An admin sees an unlisted author's name, as the author does.
  report["level"] = catalogue::describe_levels(sql, std::array{level.id}, level.author).at(0);
}

void take_level_down(Connection& sql, const Actor& actor, const std::string& subject) {
  catalogue::take_down(sql, level_named(sql, subject), actor);
}

void take_down_and_ban(Connection& sql, const Actor& actor, const std::string& subject) {
  const catalogue::Entry level = level_named(sql, subject);
  catalogue::take_down(sql, level, actor);
  admin::ban(sql, actor, admin::chosen_player(sql, level.author).id);
}

}  // namespace

const Kind& kind_named(std::string_view name) {
  static const std::vector<Kind> kinds{
      {"name", reported_name, describe_name, {{"rename", give_plain_name}, {"ban", rename_and_ban}}, true},
      {"result", reported_result, describe_result, {{"strike", strike_result}, {"ban", strike_and_ban}}},
      {"level", reported_level, describe_level, {{"take_down", take_level_down}, {"ban", take_down_and_ban}}},
  };
  const auto found = std::ranges::find(kinds, name, &Kind::name);
  if (found == kinds.end()) throw Refusal(errors::bad_request, messages::bad_report_kind({.kind = name}));
  return *found;
}

}  // namespace tickhall::reports
