#include "storage/copy.hpp"

#include <fmt/core.h>

#include "cli/data_location.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

int copy(const Arguments& arguments) {
  if (!arguments.has("--database")) throw WrongCall("Name the empty database to copy into with --database URL.");
  const storage::RowCounts counts = storage::copy_to_postgres(folder_of(arguments), database_url(arguments));
  if (arguments.has("--json")) {
    fmt::print("{}\n", dump({{"rows", counts}}));
    return exit_success;
  }
  for (const auto& [table, rows] : counts) fmt::print("{:>12} {}\n", rows, table);
  fmt::print("Copied {} into PostgreSQL, and every table has as many rows in both.\n", folder_of(arguments));
  return exit_success;
}

}  // namespace

Command copy_command() {
  return {
      .words = {"copy"},
      .help = "Copy all the data from SQLite into an empty PostgreSQL database, and check the counts",
      .parameters = {{"--data", "DIR", "The folder of a server that is stopped, ./data by default", "TICKHALL_DATA"},
                     {"--database", "URL", "Where to, as postgres://user:password@host/name", "TICKHALL_DATABASE"},
                     {"--json", "", "Print one JSON object"}},
      .examples = {"tickhall copy --data ./data --database postgres://tickhall@10.0.0.2/tickhall"},
      .run = copy};
}

}  // namespace tickhall::cli
