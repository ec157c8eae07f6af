#pragma once

#include <stop_token>
#include <thread>

namespace tickhall::web {

struct Site;

/// Does the work that no request asks for, each kind at its own interval, on a thread that may block.
class Chores {
 public:
  explicit Chores(Site& site);

  /// Starts no more. Destroying it waits for the one under way.
  void cancel() { thread_.request_stop(); }

 private:
  std::jthread thread_;
};

}  // namespace tickhall::web
