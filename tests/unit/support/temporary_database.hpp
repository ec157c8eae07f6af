#pragma once

#include <filesystem>

#include "storage/data_folder.hpp"
#include "storage/database.hpp"
#include "support/crypto.hpp"

namespace tickhall::tests {

/// A real database, in a folder that goes with it.
class TemporaryDatabase : Interface {
 public:
  ~TemporaryDatabase() override {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  storage::Database& operator*() { return database_; }
  storage::Database* operator->() { return &database_; }
  [[nodiscard]] const std::filesystem::path& file() const { return folder_.database_file(); }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("tickhall-" + random_id());
  storage::DataFolder folder_{path_};
  storage::Database database_{folder_.database_file()};
};

}  // namespace tickhall::tests
