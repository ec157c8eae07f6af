#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "app/parts.hpp"
#include "fuzz/target.hpp"
#include "matches/hosting/shard_thread.hpp"

struct sqlite3;

namespace tickhall::fuzz {

/// The first line is the method and the target, headers follow, and the body comes after an empty line.
http::Request request_of(std::string_view text);

/// A whole server on SQLite, with no socket. It has an admin, another account, and one of each thing that a route can
/// name. An input names their ids and secrets by words such as $GROUP.
class Server {
 public:
  Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() { shard_.stop(); }

  [[nodiscard]] app::Parts& parts() { return parts_; }
  [[nodiscard]] std::string with_ids(std::string_view text) const { return filled_in(text, ids_); }

  http::Response answer(http::Request& request);

  /// Puts the database back as it was at the start, so that no input depends on an earlier one.
  void reset();

 private:
  using Sqlite = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

  struct TemporaryFolder {
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path path;
  };

  static Sqlite open(const std::filesystem::path& file);
  nlohmann::json post(std::string_view path, std::string_view body = "", std::string_view token = "$TOKEN");
  void add_players();
  void add_levels();
  void add_result();
  void add_the_rest();
  void begin_sign_on();

  TemporaryFolder folder_;
  matches::ShardThread shard_;
  app::Parts parts_;
  Words ids_;
  Sqlite database_ = open(parts_.folder->database_file());
  Sqlite at_start_ = open(":memory:");
  std::atomic<bool> written_ = false;
};

}  // namespace tickhall::fuzz
