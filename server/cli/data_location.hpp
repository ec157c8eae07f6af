#pragma once

// Where a command finds the server's data: in PostgreSQL if --database is given, or else in the folder of --data.

#include <string>

#include "cli/command.hpp"
#include "storage/database.hpp"

namespace tickhall::cli {

Parameter data_parameter();
Parameter database_parameter();

std::string folder_of(const Arguments& arguments);
/// A flag beats a variable, and of two variables the database wins. Throws a WrongCall for two flags.
bool uses_postgres(const Arguments& arguments);

/// Throws a WrongCall, which does not repeat it, unless it is PostgreSQL's kind.
std::string database_url(const Arguments& arguments);

/// A folder must hold one already.
storage::Database open_database(const Arguments& arguments);
storage::Database open_or_make_database(const Arguments& arguments);

}  // namespace tickhall::cli
