#include <fmt/core.h>

#include <filesystem>

#include "cli/data_location.hpp"
#include "cli/sokoban_file.hpp"
#include "features/admin/collections.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

namespace sokoban = games::sokoban;
using storage::Connection;

int install(const Arguments& arguments, const sokoban::Collection& collection, Json& answer) {
  const std::string& file = arguments.text("FILE");
  storage::Database database = open_or_make_database(arguments);
  const auto [id, is_new] = admin::install_collection(database, std::nullopt, collection,
                                                      file == "-" ? "" : std::filesystem::path(file).stem().string());
  const std::vector<sokoban::CollectedLevel>& levels = collection.levels;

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
      [&](Connection& sql) { admin::remove_collection(sql, std::nullopt, arguments.text("ID")); });
  fmt::print("Removed {}. Its results are kept.\n", arguments.text("ID"));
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
