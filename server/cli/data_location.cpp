#include "cli/data_location.hpp"

#include "storage/data_folder.hpp"

namespace tickhall::cli {
namespace {

storage::Database open_file(const std::filesystem::path& file) {
  return storage::Database(file, embedded::sqlite_migrations(), storage::Tenancy::command);
}

}  // namespace

Parameter data_parameter() {
  return {"--data", "DIR", "The server's data folder, ./data by default. The server may be running", "TICKHALL_DATA"};
}

Parameter database_parameter() {
  return {"--database", "URL", "PostgreSQL, as postgres://user:password@host/name, in place of --data",
          "TICKHALL_DATABASE"};
}

std::string folder_of(const Arguments& arguments) {
  return arguments.has("--data") ? arguments.text("--data") : "./data";
}

bool uses_postgres(const Arguments& arguments) {
  if (!arguments.typed("--data")) return arguments.has("--database");
  if (arguments.typed("--database")) throw WrongCall("Give --data or --database, not both.");
  return false;
}

std::string database_url(const Arguments& arguments) {
  const std::string& url = arguments.text("--database");
  if (url.starts_with("postgres://") || url.starts_with("postgresql://")) return url;
  throw WrongCall("--database must be a URL such as postgres://user:password@host/name.");
}

storage::Database open_database(const Arguments& arguments) {
  if (uses_postgres(arguments)) return {database_url(arguments), storage::Tenancy::command};
  return open_file(storage::existing_database(folder_of(arguments)));
}

storage::Database open_or_make_database(const Arguments& arguments) {
  if (!uses_postgres(arguments)) return open_file(storage::prepare_data_folder(folder_of(arguments)));
  return open_database(arguments);
}

}  // namespace tickhall::cli
