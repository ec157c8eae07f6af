#include <fmt/core.h>

#include <filesystem>

#include "cli/data_location.hpp"
#include "cli/sokoban_file.hpp"
#include "features/library/collections.hpp"
#include "games/registry.hpp"
#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/setup.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

namespace sokoban = games::sokoban;
using storage::Connection;

int install(const Arguments& arguments, sokoban::Collection collection, Json& answer) {
  std::string& title = collection.credits.title;
  if (title.empty() && arguments.text("FILE") != "-") {
    title = sokoban::tidy(std::filesystem::path(arguments.text("FILE")).stem().string(), sokoban::most_name_bytes);
  }
  const games::Game& game = games::game_of("sokoban");
  const std::string fingerprint = sokoban::fingerprint_of(collection);
  storage::Database database = open_or_make_database(arguments);
  const std::string id =
      database.read([&](Connection& sql) { return library::collection_id_for(sql, game, fingerprint, title); });
  const std::vector<games::Level> levels = sokoban::levels_of(collection, id);
  const bool is_new =
      library::install_collection(database, game, {id, sokoban::describe(collection, id)}, fingerprint, levels);

  answer.update({{"collection", id}, {"new", is_new}, {"levels", levels.size()}});
  if (arguments.has("--json")) return exit_success;
  fmt::print(stderr, "{}: {} {}, from {}.{} on. The file was read as {}.\n", is_new ? "Installed" : "Installed already",
             levels.size(), levels.size() == 1 ? "level" : "levels", id, levels.front().position, collection.encoding);
  fmt::print("{}\n", dump({{"collection", id}}));
  return exit_success;
}

int import_file(const Arguments& arguments) {
  return use_collection(arguments, std::bind_front(install, std::cref(arguments)));
}

int remove_collection(const Arguments& arguments) {
  open_database(arguments).write(
      [&](Connection& sql) { library::remove_collection(sql, games::game_of("sokoban"), arguments.text("ID")); });
  return exit_success;
}

}  // namespace

Command sokoban_import_command() {
  return {.words = {"sokoban", "import"},
          .help = "Install a file of levels for all players, with leaderboards",
          .parameters = with_file_parameters({data_parameter(), database_parameter()}),
          .examples = {"tickhall sokoban import levels.sok --data ./data"},
          .run = import_file};
}

Command sokoban_remove_command() {
  return {.words = {"sokoban", "remove"},
          .help = "Take an installed collection off the list. Its results are kept",
          .parameters = {{"ID", "", "What import printed"}, data_parameter(), database_parameter()},
          .examples = {"tickhall sokoban remove levels-3f9a1c07 --data ./data"},
          .run = remove_collection};
}

}  // namespace tickhall::cli
