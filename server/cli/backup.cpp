#include <fmt/core.h>

#include "cli/data_location.hpp"
#include "storage/backup.hpp"

namespace tickhall::cli {
namespace {

int back_up(const Arguments& arguments) {
  // A timer from before the move to PostgreSQL would go on copying a file that no longer changes.
  if (uses_postgres(arguments)) {
    throw WrongCall("A PostgreSQL database is backed up with pg_dump. For a SQLite folder, name it with --data.");
  }
  storage::back_up(folder_of(arguments), arguments.text("FILE"));
  fmt::print("Backed up {} to {}.\n", folder_of(arguments), arguments.text("FILE"));
  return exit_success;
}

int restore(const Arguments& arguments) {
  storage::restore(arguments.text("FILE"), folder_of(arguments));
  fmt::print("Restored {} into {}.\n", arguments.text("FILE"), folder_of(arguments));
  return exit_success;
}

}  // namespace

Command backup_command() {
  return {.words = {"backup"},
          .help = "Write a consistent copy of all the data. The server may be running",
          .parameters = {{"FILE", "", "Where to write it; it must not exist"},
                         {"--data", "DIR", "The server's data folder, ./data by default", "TICKHALL_DATA"},
                         {"--database", "URL", "Refused: PostgreSQL is backed up with pg_dump", "TICKHALL_DATABASE"}},
          .examples = {"tickhall backup --data ./data monday.db"},
          .run = back_up};
}

Command restore_command() {
  return {.words = {"restore"},
          .help = "Check a backup, and fill an empty data folder from it",
          .parameters = {{"FILE", "", "What backup wrote"},
                         {"--data", "DIR", "A folder that is empty or missing, ./data by default", "TICKHALL_DATA"}},
          .examples = {"tickhall restore --data ./data monday.db"},
          .run = restore};
}

}  // namespace tickhall::cli
