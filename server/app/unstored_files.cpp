#include "app/unstored_files.hpp"

#include <fmt/core.h>
#include <sys/file.h>

#include <fstream>
#include <sstream>

#include "app/parts.hpp"
#include "cluster/handed_over.hpp"
#include "storage/snapshot.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::app {
namespace {

namespace fs = std::filesystem;

/// Servers of different databases may share a folder, since on PostgreSQL they need it for nothing else.
std::string database_name(const Settings& settings) {
  if (!settings.database_url) return std::string(storage::sqlite_name);
  constexpr std::size_t digits = 12;
  const std::string& url = *settings.database_url;
  // Without the user and the password, which may change.
  const std::size_t at = url.rfind('@');
  return digest(url.substr(at == std::string::npos ? url.find("//") + 2 : at + 1)).substr(0, digits);
}

std::optional<matches::Unstored> read_file(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  try {
    return matches::read_unstored(text.view());
  } catch (const std::exception&) {
    // The parser's own words could quote a seed.
    log::error("A file of results that waited is damaged, and is passed over.", {{"file", file.string()}});
    return std::nullopt;
  }
}

void store_file(Parts& parts, const fs::path& file, std::unordered_set<MatchId>& taken) {
  // Servers that share the folder may start together.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock(std::fopen(file.c_str(), "re"), std::fclose);
  if (!lock && fs::exists(file)) throw storage::Failure("this user cannot read it");
  if (!lock || flock(fileno(lock.get()), LOCK_EX | LOCK_NB) != 0 || !fs::exists(file)) return;
  const std::optional<matches::Unstored> unstored = read_file(file);
  if (!unstored) return;

  const std::size_t results =
      parts.lease ? cluster::store_for_stopped(*parts.lease, parts.archive, *unstored, taken)
                  : matches::store_unstored(parts.archive, unstored->batch, [](const MatchId&) { return true; });
  fs::remove(file);
  log::info("Stored what waited at the last stop.", {{"file", file.string()}, {"results", results}});
}

}  // namespace

void keep_unstored(Parts& parts, const matches::Unstored& unstored) {
  const fs::path file = storage::new_unstored_file(parts.settings.data, database_name(parts.settings));
  try {
    fs::create_directories(parts.settings.data);
    storage::write_whole_file(file, matches::write_unstored(unstored), parts.settings.data / storage::reserve_name);
    log::error("The latest moves and results could not be stored before stopping. The next start will store them.",
               {{"file", file.string()}});
  } catch (const std::exception& error) {
    log::error("The latest moves and results could not be stored before stopping, nor kept in the data folder.",
               {{"why", error.what()}});
  }
}

void store_kept_files(Parts& parts) {
  std::unique_ptr<storage::Connection> lock;
  std::unordered_set<MatchId> taken;
  for (const fs::path& file : storage::unstored_files(parts.settings.data, database_name(parts.settings))) {
    try {
      if (parts.lease && !lock) lock = parts.lease->lock_unstored();
      store_file(parts, file, taken);
    } catch (const storage::Failure& failure) {
      throw storage::Failure(
          fmt::format("Cannot store the results that wait in {} ({}): start again once that is mended.", file.string(),
                      failure.what()));
    }
  }
}

}  // namespace tickhall::app
