#include "storage/snapshot.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <functional>

namespace tickhall::storage {
namespace {

namespace fs = std::filesystem;

void require(bool done) {
  if (!done) throw Failure(std::generic_category().message(errno));
}

void flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
  if (descriptor >= 0) close(descriptor);
  require(flushed);
}

/// `fill` writes to a new file that only its owner can read, which gets its name once it is whole and on the disk.
void write_in_one_step(const fs::path& file, const std::function<void(const std::string& partial)>& fill) {
  const fs::path whole = fs::absolute(file);
  std::string partial = whole.string() + ".partial-XXXXXX";
  try {
    const int descriptor = mkstemp(partial.data());
    require(descriptor >= 0);
    close(descriptor);
    fill(partial);
    flush_to_disk(partial);
    require(std::rename(partial.c_str(), whole.c_str()) == 0);
    flush_to_disk(whole.parent_path());
  } catch (const Failure& failure) {
    std::error_code ignored;
    for (const char* suffix : {"", "-journal"}) fs::remove(partial + suffix, ignored);
    throw Failure(fmt::format("{} could not be written: {}", file.string(), failure.what()));
  }
}

}  // namespace

void write_snapshot(Connection& connection, const fs::path& file) {
  write_in_one_step(file, [&](const std::string& partial) { connection.run("VACUUM INTO $1", {partial}); });
}

void write_whole_file(const fs::path& file, std::string_view content, const fs::path& reserve) {
  write_in_one_step(file, [&](const std::string& partial) {
    // It is written over and not removed, since whatever filled the disk would take the freed room.
    std::error_code ignored;
    fs::rename(reserve, partial, ignored);
    std::fstream stream(partial);
    require((stream << content).flush().good());
    require(truncate(partial.c_str(), std::ssize(content)) == 0);
  });
}

}  // namespace tickhall::storage
