#include <fmt/format.h>

#include "cli/data_location.hpp"
#include "features/accounts/bans.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/accounts/secrets.hpp"
#include "features/ratings/changes.hpp"
#include "features/ratings/strike.hpp"

namespace tickhall::cli {
namespace {

using storage::Connection;

/// By id first, since anyone can take a name that is spelt like somebody's id.
Player chosen_player(Connection& sql, const Arguments& arguments) {
  const std::string& given = arguments.text("PLAYER");
  std::optional<Player> player = accounts::find_player(sql, given);
  if (!player) player = accounts::find_named(sql, given);
  if (!player || is_house_bot(*player)) throw std::runtime_error("No player has the name or id " + quote(given) + ".");
  return *player;
}

std::string describe(const Player& player) {
  return fmt::format("{} ({})", quote(player.name), player.id);
}

int reset_password(const Arguments& arguments) {
  storage::Database database = open_database(arguments);
  const Player player = database.read([&](Connection& sql) { return chosen_player(sql, arguments); });
  const accounts::Secrets secrets = accounts::reset_secrets(database, player.id);
  fmt::print("Logged out {}.\npassword: {}\nrecovery code: {}\n", describe(player), secrets.password,
             secrets.recovery_code);
  return exit_success;
}

int rename_player(const Arguments& arguments) {
  const Player renamed = open_database(arguments).write([&](Connection& sql) {
    return accounts::give_any_name(sql, chosen_player(sql, arguments).id, arguments.text("NAME"));
  });
  fmt::print("Renamed to {}.\n", describe(renamed));
  return exit_success;
}

int change_standing(const Arguments& arguments, void (*change)(Connection&, const PlayerId&), std::string_view done) {
  const Player changed = open_database(arguments).write([&](Connection& sql) {
    Player player = chosen_player(sql, arguments);
    change(sql, player.id);
    ratings::settle_ban(sql, player.id);
    return player;
  });
  fmt::print("{} {}.\n", done, describe(changed));
  return exit_success;
}

int strike_result(const Arguments& arguments) {
  const std::vector<Player> players =
      open_database(arguments).write([&](Connection& sql) { return ratings::strike(sql, arguments.text("MATCH")); });
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const Player& player : players) names.push_back(describe(player));
  fmt::print("Struck a result of {}.\n", fmt::join(names, ", "));
  return exit_success;
}

}  // namespace

std::vector<Command> moderation_commands() {
  const Parameter player{"PLAYER", "", "A name, or the id in the address of the player's profile"};
  const Parameter data = data_parameter();
  return {
      {.words = {"player", "reset-password"},
       .help = "Print a new password and recovery code for an account, and log it out everywhere",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player reset-password NAME --data ./data"},
       .run = reset_password},
      {.words = {"player", "rename"},
       .help = "Give an account or a bot another name",
       .parameters = {player, {"NAME", "", "The new name"}, data, database_parameter()},
       .examples = {"tickhall player rename OLD NEW --data ./data"},
       .run = rename_player},
      {.words = {"player", "ban"},
       .help = "Shut out and unlist a player and their bots, and give back the rating that others lost to them",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player ban NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_standing(arguments, accounts::ban, "Banned"); }},
      {.words = {"player", "unban"},
       .help = "Undo a ban",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player unban NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_standing(arguments, accounts::unban, "Unbanned"); }},
      {.words = {"result", "strike"},
       .help = "Unrank a match. A solo result gives way to its player's next best, and changes of rating are undone",
       .parameters = {{"MATCH", "", "The id in the address of its replay"}, data, database_parameter()},
       .examples = {"tickhall result strike 4f7k2m9x0qa3bc --data ./data"},
       .run = strike_result},
  };
}

}  // namespace tickhall::cli
