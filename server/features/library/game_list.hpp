#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "http/request.hpp"
#include "storage/database.hpp"

namespace tickhall::library {

/// The answer to GET /games, which names every installed level. It is made again only when those have changed, on
/// whichever server or by whichever command. For any worker.
class GameList {
 public:
  explicit GameList(storage::Database& database) : database_(&database) {}

  http::Response answer(const http::Request& request);

 private:
  struct Made {
    std::string revision;
    std::string tag;
    std::string text;
    std::string gzipped;
  };

  std::shared_ptr<const Made> current();

  storage::Database* database_;
  std::mutex mutex_;
  std::shared_ptr<const Made> made_;
};

}  // namespace tickhall::library
