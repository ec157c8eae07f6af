#include "storage/data_folder.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "storage/connection.hpp"

namespace tickhall::storage {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_unwritable(const fs::path& folder, std::error_code error) {
  throw Failure(
      fmt::format("Cannot write to the data folder {} as user {} ({}): give it to that user with chown, or choose "
                  "another with --data.",
                  folder.string(), geteuid(), error.message()));
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

}  // namespace

fs::path prepare_data_folder(const fs::path& folder) {
  fs::path database_file = folder / "tickhall.db";
  std::error_code error;
  // It will hold password hashes and the seeds of running matches.
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) refuse_unwritable(folder, error);
  if (access(folder.c_str(), W_OK) != 0) refuse_unwritable(folder, last_error());
  if (access(database_file.c_str(), W_OK) != 0 && errno != ENOENT) refuse_unwritable(folder, last_error());
  return database_file;
}

fs::path existing_database(const fs::path& folder) {
  // One that this user may not look at is refused further on, with the cure.
  std::error_code error;
  if (!fs::exists(folder / "tickhall.db", error) && !error) {
    throw Failure(fmt::format("There is no database in {}: name its folder with --data.", folder.string()));
  }
  return prepare_data_folder(folder);
}

DataFolder::DataFolder(const fs::path& folder) : database_file_(prepare_data_folder(folder)) {
  lock_ = {std::fopen((folder / "tickhall.lock").c_str(), "ae"), std::fclose};
  if (!lock_) refuse_unwritable(folder, last_error());
  if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0) {
    throw Failure(fmt::format("Another server is using the data folder {}: stop it, or choose another with --data.",
                              folder.string()));
  }
}

}  // namespace tickhall::storage
