#include <fmt/format.h>

#include "cli/data_location.hpp"
#include "features/admin/acts.hpp"

namespace tickhall::cli {
namespace {

using storage::Connection;

/// The actor of a command.
constexpr std::nullopt_t shell = std::nullopt;

Player chosen_player(Connection& sql, const Arguments& arguments) {
  return admin::chosen_player(sql, arguments.text("PLAYER"));
}

std::string describe(const Player& player) {
  return fmt::format("{} ({})", quote(player.name), player.id);
}

int reset_password(const Arguments& arguments) {
  storage::Database database = open_database(arguments);
  const Player player = database.read([&](Connection& sql) { return chosen_player(sql, arguments); });
  const accounts::Secrets secrets = admin::reset_password(database, shell, player.id);
  fmt::print("Logged out {}.\npassword: {}\nrecovery code: {}\n", describe(player), secrets.password,
             secrets.recovery_code);
  return exit_success;
}

int rename_player(const Arguments& arguments) {
  const Player renamed = open_database(arguments).write([&](Connection& sql) {
    return admin::rename(sql, shell, chosen_player(sql, arguments), arguments.text("NAME"));
  });
  fmt::print("Renamed to {}.\n", describe(renamed));
  return exit_success;
}

int change_player(const Arguments& arguments, void (*act)(Connection&, const admin::Actor&, const PlayerId&),
                  std::string_view done) {
  const Player changed = open_database(arguments).write([&](Connection& sql) {
    Player player = chosen_player(sql, arguments);
    act(sql, shell, player.id);
    return player;
  });
  fmt::print("{} {}.\n", done, describe(changed));
  return exit_success;
}

int demote_player(const Arguments& arguments) {
  return change_player(arguments, arguments.has("--force") ? admin::demote_even_if_last : admin::demote, "Demoted");
}

int strike_result(const Arguments& arguments) {
  const std::vector<Player> players = open_database(arguments).write(
      [&](Connection& sql) { return admin::strike(sql, shell, arguments.text("MATCH")); });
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
      {.words = {"player", "promote"},
       .help = "Make an account an admin, who can run the hall from the page /admin",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player promote NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_player(arguments, admin::promote, "Promoted"); }},
      {.words = {"player", "demote"},
       .help = "Make an admin an ordinary player again",
       .parameters = {player, {"--force", "", "Even if nobody else is an admin"}, data, database_parameter()},
       .examples = {"tickhall player demote NAME --data ./data"},
       .run = demote_player},
      {.words = {"player", "reset-password"},
       .help = "Print a new password and recovery code for an account, and log it out everywhere",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player reset-password NAME --data ./data"},
       .run = reset_password},
      {.words = {"player", "rename"},
       .help = "Give a player another name, and lock it so that they cannot change it",
       .parameters = {player, {"NAME", "", "The new name"}, data, database_parameter()},
       .examples = {"tickhall player rename OLD NEW --data ./data"},
       .run = rename_player},
      {.words = {"player", "unlock-name"},
       .help = "Let a player change their name again",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player unlock-name NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_player(arguments, admin::unlock_name, "Unlocked"); }},
      {.words = {"player", "ban"},
       .help = "Shut out and unlist a player and their bots, and give back the rating that others lost to them",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player ban NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_player(arguments, admin::ban, "Banned"); }},
      {.words = {"player", "unban"},
       .help = "Undo a ban",
       .parameters = {player, data, database_parameter()},
       .examples = {"tickhall player unban NAME --data ./data"},
       .run = [](const Arguments& arguments) { return change_player(arguments, admin::unban, "Unbanned"); }},
      {.words = {"result", "strike"},
       .help = "Unrank a match. A solo result gives way to its player's next best, and changes of rating are undone",
       .parameters = {{"MATCH", "", "The id in the address of its replay"}, data, database_parameter()},
       .examples = {"tickhall result strike 4f7k2m9x0qa3bc --data ./data"},
       .run = strike_result},
  };
}

}  // namespace tickhall::cli
