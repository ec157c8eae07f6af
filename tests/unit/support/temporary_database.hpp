#pragma once

#include <cstdlib>
#include <filesystem>
#include <random>

#include "storage/data_folder.hpp"
#include "storage/database.hpp"
#include "storage/postgres.hpp"
#include "support/crypto.hpp"

namespace tickhall::tests {

/// The URL of a database to use in place of SQLite, or null.
inline const char* postgres_url() {
  return std::getenv("TEST_DATABASE");  // NOLINT(concurrency-mt-unsafe): nothing sets one meanwhile.
}

inline bool on_postgres() {
  return postgres_url() != nullptr;
}

/// A real database, in a folder that goes with it, or in a schema of its own.
class TemporaryDatabase : Interface {
 public:
  ~TemporaryDatabase() override {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  storage::Database& operator*() { return database_; }
  storage::Database* operator->() { return &database_; }

  [[nodiscard]] storage::Database open() const {
    if (!on_postgres()) return storage::Database(storage::prepare_data_folder(path_));
    storage::open_postgres({.url = postgres_url()})->run_script("CREATE SCHEMA IF NOT EXISTS " + name_);
    return {postgres_url() + ("?options=-csearch_path%3D" + name_), storage::Tenancy::one_of_several};
  }

 private:
  // random_id() repeats under RepeatableRandomness, and would meet what a killed run left behind.
  std::string name_ = "tickhall_" + random_id() + "_" + std::to_string(std::random_device()());
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / name_;
  storage::Database database_ = open();
};

}  // namespace tickhall::tests
