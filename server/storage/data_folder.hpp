#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace tickhall::storage {

/// Makes the folder of `--data` if it is missing, closes what it holds to other users, and returns the path of its
/// database. Throws a Failure whose one sentence says what is wrong and what to do.
std::filesystem::path prepare_data_folder(const std::filesystem::path& folder);

/// The same for a folder that must hold a database already.
std::filesystem::path existing_database(const std::filesystem::path& folder);

/// In the names of the files below, it stands for the folder's own database.
inline constexpr std::string_view sqlite_name = "sqlite";

/// A name for a file of what a stopping server could not store in that database.
std::filesystem::path new_unstored_file(const std::filesystem::path& folder, std::string_view database);

/// Those that there are, the oldest first. The folder need not exist.
std::vector<std::filesystem::path> unstored_files(const std::filesystem::path& folder, std::string_view database);

/// This file of the folder holds room for one of those, in case the disk is full by then.
inline constexpr std::string_view reserve_name = "tickhall.reserve";

/// Makes that file if the folder exists, and logs why it cannot.
void reserve_room(const std::filesystem::path& folder);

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
