#include "storage/data_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "storage/connection.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"
#include "support/time.hpp"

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

/// None if the folder is missing or closed to this user.
std::vector<fs::path> paths_in(const fs::path& folder) {
  std::error_code ignored;
  return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

bool is_written_by_us(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with("tickhall.db") || name == "tickhall.lock" || name == reserve_name ||
         name.starts_with("backup-of-version-") || name.starts_with("unstored-");
}

void close_to_others(const fs::path& path) {
  constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
  std::error_code error;
  if ((fs::status(path, error).permissions() & others) == fs::perms::none || error) return;
  fs::permissions(path, others, fs::perm_options::remove, error);
  if (!error) return;
  log::warning("Other users can read this, and it could not be closed to them.",
               {{"path", path.string()}, {"why", error.message()}});
}

/// The files hold password hashes and the seeds of running matches. New ones are private by the process's umask.
void make_private(const fs::path& folder, const fs::path& database_file) {
  std::error_code error;
  // If the database is a link, SQLite keeps its log beside what that leads to.
  if (const std::string database = fs::canonical(database_file, error); !error) {
    for (const char* suffix : {"", "-wal", "-shm", "-journal"}) close_to_others(database + suffix);
  }
  // One that holds other things too, such as /tmp or a home folder, is not ours to close.
  bool only_ours = (fs::status(folder).permissions() & fs::perms::sticky_bit) == fs::perms::none;
  for (const fs::path& path : paths_in(folder)) {
    if (!is_written_by_us(path)) {
      only_ours = only_ours && path.filename() == "lost+found";
    } else if (!fs::is_symlink(path, error)) {
      close_to_others(path);
    }
  }
  if (only_ours) close_to_others(folder);
}

}  // namespace

fs::path prepare_data_folder(const fs::path& folder) {
  fs::path database_file = folder / "tickhall.db";
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) refuse_unwritable(folder, error);
  if (access(folder.c_str(), W_OK) != 0) refuse_unwritable(folder, last_error());
  if (access(database_file.c_str(), W_OK) != 0 && errno != ENOENT) refuse_unwritable(folder, last_error());
  make_private(folder, database_file);
  return database_file;
}

fs::path existing_database(const fs::path& folder) {
  // prepare_data_folder() refuses one that this user may not look at, and says what to do.
  std::error_code error;
  if (!fs::exists(folder / "tickhall.db", error) && !error) {
    throw Failure(fmt::format("There is no database in {}: name its folder with --data.", folder.string()));
  }
  return prepare_data_folder(folder);
}

fs::path new_unstored_file(const fs::path& folder, std::string_view database) {
  return folder / fmt::format("unstored-{}-{}-{}.json", database, to_unix_ms(current_moment()), random_id());
}

std::vector<fs::path> unstored_files(const fs::path& folder, std::string_view database) {
  std::vector<fs::path> files = paths_in(folder);
  std::erase_if(files, [start = fmt::format("unstored-{}-", database)](const fs::path& file) {
    return !file.filename().string().starts_with(start) || file.extension() != ".json";
  });
  std::ranges::sort(files);
  return files;
}

void reserve_room(const fs::path& folder) {
  constexpr off_t bytes = off_t{16} * 1024 * 1024;
  const fs::path file = folder / reserve_name;
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
  const int error = descriptor < 0 ? errno : posix_fallocate(descriptor, 0, bytes);
  if (descriptor >= 0) close(descriptor);
  if (error == 0 || error == ENOENT) return;
  unlink(file.c_str());  // A part of it would leave the database no room at all.
  log::warning("No room can be reserved for results that wait at a stop.",
               {{"file", file.string()}, {"why", std::generic_category().message(error)}});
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
