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

/// Its `own` parameters come between the player and the place of the data.
Command player_command(const std::string& word, std::string help, int (*run)(const Arguments&),
                       std::vector<Parameter> own = {}, std::string_view example = "NAME") {
  own.insert(own.begin(), Parameter{"PLAYER", "", "A name, or the id in the address of the player's profile"});
  own.insert(own.end(), {data_parameter(), database_parameter()});
  return {.words = {"player", word},
          .help = std::move(help),
          .parameters = std::move(own),
          .examples = {fmt::format("tickhall player {} {} --data ./data", word, example)},
          .run = run};
}

}  // namespace

std::vector<Command> moderation_commands() {
  return {
      player_command("promote", "Make an account an admin, who can run the hall from the page /admin",
                     [](const Arguments& arguments) { return change_player(arguments, admin::promote, "Promoted"); }),
      player_command("demote", "Make an admin an ordinary player again", demote_player,
                     {{"--force", "", "Even if nobody else is an admin"}}),
      player_command("reset-password",
                     "Print a new password and recovery code for an account, and log it out everywhere",
                     reset_password),
      player_command("rename", "Give a player another name, and lock it so that they cannot change it", rename_player,
                     {{"NAME", "", "The new name"}}, "OLD NEW"),
      player_command(
          "unlock-name", "Let a player change their name again",
          [](const Arguments& arguments) { return change_player(arguments, admin::unlock_name, "Unlocked"); }),
      player_command("ban",
                     "Shut out and unlist a player and their bots, and give back the rating that others lost to them",
                     [](const Arguments& arguments) { return change_player(arguments, admin::ban, "Banned"); }),
      player_command("unban", "Undo a ban",
                     [](const Arguments& arguments) { return change_player(arguments, admin::unban, "Unbanned"); }),
      {.words = {"result", "strike"},
       .help = "Unrank a match. A solo result gives way to its player's next best, and changes of rating are undone",
       .parameters = {{"MATCH", "", "The id in the address of its replay"}, data_parameter(), database_parameter()},
       .examples = {"tickhall result strike 4f7k2m9x0qa3bc --data ./data"},
       .run = strike_result},
  };
}

}  // namespace tickhall::cli
