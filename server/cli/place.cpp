#include "cli/place.hpp"

#include "storage/data_folder.hpp"

namespace tickhall::cli {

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

std::string database_url(const Arguments& arguments) {
  const std::string& url = arguments.text("--database");
  if (url.starts_with("postgres://") || url.starts_with("postgresql://")) return url;
  throw WrongCall("--database must be a URL such as postgres://user:password@host/name.");
}

storage::Database open_database(const Arguments& arguments) {
  if (arguments.has("--database")) return {database_url(arguments), storage::Tenancy::command};
  return storage::Database(storage::existing_database(folder_of(arguments)));
}

storage::Database open_or_make_database(const Arguments& arguments) {
  if (!arguments.has("--database")) return storage::Database(storage::prepare_data_folder(folder_of(arguments)));
  return open_database(arguments);
}

}  // namespace tickhall::cli
