#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace tickhall::storage {

/// Makes the folder of `--data` if it is missing, and returns the path of its database. Throws a Failure whose one
/// sentence says what is wrong and what to do.
std::filesystem::path prepare_data_folder(const std::filesystem::path& folder);

/// The same for a folder that must hold a database already.
std::filesystem::path existing_database(const std::filesystem::path& folder);

/// That folder, held against other servers for as long as this lives.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& database_file() const { return database_file_; }

 private:
  std::filesystem::path database_file_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
};

}  // namespace tickhall::storage
