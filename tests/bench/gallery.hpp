#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace tickhall::bench {

/// Spectators of one match. They read on a thread of their own, so that they do not delay the player who is timed.
class Gallery {
 public:
  /// Returns once all have asked to watch.
  Gallery(std::uint16_t port, unsigned size, const std::string& match);
  ~Gallery();
  Gallery(const Gallery&) = delete;
  Gallery& operator=(const Gallery&) = delete;
  Gallery(Gallery&&) = delete;
  Gallery& operator=(Gallery&&) = delete;

  struct Seen {
    std::int64_t frames = 0;
    /// By the spectator who got the fewest.
    std::int64_t fewest = 0;
  };

  /// Since the last call. Throws if a socket has failed, or the match has ended.
  Seen take_seen();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tickhall::bench
