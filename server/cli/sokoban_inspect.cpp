#include <fmt/core.h>

#include "cli/sokoban_file.hpp"
#include "games/sokoban/setup.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

namespace sokoban = games::sokoban;

void describe(const sokoban::Collection& collection, Json& answer) {
  answer.update(read_json(sokoban::describe(collection, "")));
  for (const games::Level& level : sokoban::levels_of(collection, "")) {
    Json setup = read_json(level.setup);
    Json& entry = answer["levels"].emplace_back(std::move(setup["about"]));
    entry.erase("collection");
    entry.erase("ground");
    entry["rows"] = std::move(setup["rows"]);
  }
}

void print(const sokoban::Collection& collection) {
  if (!collection.credits.title.empty()) fmt::print("Title: {}\n", collection.credits.title);
  if (!collection.credits.author.empty()) fmt::print("Author: {}\n", collection.credits.author);
  fmt::print("Encoding: {}\n", collection.encoding);
  fmt::print("{:>5}  {:>9}  {:>5}  title\n", "level", "size", "boxes");
  for (const sokoban::CollectedLevel& level : collection.levels) {
    const sokoban::Board board(level.rows, level.rule);
    fmt::print("{:>5}  {:>3} x {:>3}  {:>5}  {}\n", level.position, board.width(), board.height(), board.boxes().size(),
               level.credits.title);
  }
  fmt::print("{} read, {} skipped.\n", collection.levels.size(), collection.skipped.size());
}

int inspect(const Arguments& arguments) {
  return use_collection(arguments, [&](const sokoban::Collection& collection, Json& answer) {
    arguments.has("--json") ? describe(collection, answer) : print(collection);
    return exit_success;
  });
}

}  // namespace

Command sokoban_inspect_command() {
  return {.words = {"sokoban", "inspect"},
          .help = "List the levels of a file, and say why any would be skipped",
          .parameters = with_file_parameters({}),
          .examples = {"tickhall sokoban inspect levels.sok",
                       "tickhall sokoban inspect levels.sok --encoding windows-1251 --json"},
          .run = inspect};
}

}  // namespace tickhall::cli
