#include "storage/copy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/data_folder.hpp"
#include "storage/database.hpp"

namespace tickhall::storage {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t rows_at_once = 200;

/// As SQLite describes it, so that none which a migration adds can be missed.
struct Table {
  std::string name;
  /// The primary key's come first. Generated ones are left out.
  Names columns;
  std::size_t key_size = 0;
};

/// Each comes after those that it refers to.
std::vector<Table> tables_of(Connection& sqlite) {
  std::vector<Table> tables;
  for (const Row& listed : sqlite.run(R"(
         WITH RECURSIVE needed (name, depth) AS (
           SELECT name, 0 FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
           UNION SELECT "table", depth + 1 FROM needed, pragma_foreign_key_list(needed.name)
           WHERE "table" <> needed.name AND depth < 64)
         SELECT name FROM needed GROUP BY name ORDER BY max(depth) DESC, name)")) {
    Table& table = tables.emplace_back(Table{listed.text()});
    for (const Row& column :
         sqlite.run("SELECT name, pk FROM pragma_table_info($1) ORDER BY pk = 0, pk", {table.name})) {
      table.columns.push_back(column.text("name"));
      if (column.integer("pk") > 0) ++table.key_size;
    }
  }
  return tables;
}

std::int64_t count_rows(Connection& sql, const Table& table) {
  return sql.integer("SELECT count(*) FROM " + table.name);
}

/// Adds the values to `parameters`, and returns their places, such as "($3, $4)".
std::string bind_tuple(std::span<const Row::Value> values, std::vector<Parameter>& parameters) {
  Names places;
  for (const Row::Value& value : values) {
    parameters.push_back(std::visit([](const auto& held) { return Parameter(held); }, value));
    places.push_back(fmt::format("${}", parameters.size()));
  }
  return fmt::format("({})", fmt::join(places, ", "));
}

Rows rows_after(Connection& sqlite, const Table& table, const Rows& before) {
  const std::string key = fmt::to_string(fmt::join(std::span(table.columns).first(table.key_size), ", "));
  std::vector<Parameter> last;
  std::string condition = "TRUE";
  if (!before.empty()) {
    condition =
        fmt::format("({}) > {}", key, bind_tuple(std::span(before.back().values()).first(table.key_size), last));
  }
  return sqlite.run_with(fmt::format("SELECT {} FROM {} WHERE {} ORDER BY {} LIMIT {}", fmt::join(table.columns, ", "),
                                     table.name, condition, key, rows_at_once),
                         last);
}

void insert(Connection& postgres, const Table& table, const Rows& rows) {
  std::vector<Parameter> parameters;
  Names tuples;
  for (const Row& row : rows) tuples.push_back(bind_tuple(row.values(), parameters));
  postgres.send_with(
      fmt::format("INSERT INTO {} ({}) VALUES {}", table.name, fmt::join(table.columns, ", "), fmt::join(tuples, ", ")),
      parameters);
}

void copy_table(Connection& sqlite, Connection& postgres, const Table& table) {
  // What triggers keep is copied like the rest.
  postgres.run_script(fmt::format("ALTER TABLE {} DISABLE TRIGGER USER; SET CONSTRAINTS ALL DEFERRED", table.name));
  for (Rows rows = rows_after(sqlite, table, {}); !rows.empty(); rows = rows_after(sqlite, table, rows)) {
    insert(postgres, table, rows);
  }
  postgres.run_script(
      fmt::format("SET CONSTRAINTS ALL IMMEDIATE; ALTER TABLE {0} ENABLE TRIGGER USER; ANALYZE {0}", table.name));
  for (const Row& counted : postgres.run(
           "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass($1) AND attidentity <> ''", {table.name})) {
    postgres.run_script(fmt::format("SELECT setval(pg_get_serial_sequence('{0}', '{1}'), max({1})) FROM {0}",
                                    table.name, counted.text()));
  }
}

RowCounts copy_tables(Connection& sqlite, Connection& postgres) {
  postgres.run_script("SET LOCAL idle_in_transaction_session_timeout = 0");
  const std::vector<Table> tables = tables_of(sqlite);
  if (std::ranges::any_of(tables, [&](const Table& table) { return count_rows(postgres, table) > 0; })) {
    throw Failure("that database is not empty");
  }
  RowCounts counts;
  for (const Table& table : tables) {
    copy_table(sqlite, postgres, table);
    const std::int64_t wanted = counts[table.name] = count_rows(sqlite, table);
    if (const std::int64_t found = count_rows(postgres, table); found != wanted) {
      throw Failure(fmt::format("{} of the {} rows of {} arrived", found, wanted, table.name));
    }
  }
  return counts;
}

}  // namespace

RowCounts copy_to_postgres(const std::filesystem::path& folder, const std::string& url) {
  const std::filesystem::path file = existing_database(folder);
  const DataFolder held(folder);  // First, since opening may migrate.
  Database source(file);
  if (!unstored_files(folder, sqlite_name).empty()) {
    throw Failure(fmt::format("Results still wait in {}: start its server and stop it again, which stores them.",
                              folder.string()));
  }
  Database target(url, Tenancy::only_server);
  try {
    return source.read([&](Connection& sqlite) {
      return target.write([&](Connection& postgres) { return copy_tables(sqlite, postgres); });
    });
  } catch (const Failure& failure) {
    throw Failure(fmt::format("Cannot copy {} into PostgreSQL: {}.", folder.string(), failure.what()));
  }
}

}  // namespace tickhall::storage
