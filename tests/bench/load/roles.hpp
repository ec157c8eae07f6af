#pragma once

#include <memory>
#include <random>
#include <string>
#include <vector>

#include "link.hpp"
#include "tally.hpp"

namespace tickhall::bench {

/// How often a client acts. It is no whole number of ticks, so that inputs fall in every part of one.
inline constexpr std::chrono::milliseconds beat{503};

/// What clients share.
struct Stage {
  struct Shown {
    std::int64_t tick;
    Clock::time_point at;
  };

  const Dialect* dialect = nullptr;
  std::mt19937 random;
  Tally tally;
  /// The first pilot's match, which it keeps going, and when that pilot got each of its frames.
  std::string featured_match;
  std::vector<Shown> featured_frames;
  std::string newest_match;
  bool puzzles_wanted = false;
  bool churning = false;
};

/// What a client does with its socket.
class Role : public Interface {
 public:
  virtual void act(const Link& link, Clock::time_point due) = 0;
  virtual void hear(const News& news, Clock::time_point now) = 0;
  /// Whether it has got where it wants to be.
  [[nodiscard]] virtual bool settled() const = 0;
};

/// Plays Snake match after match. It drives in squares for a while, then straight into a wall.
std::unique_ptr<Role> make_pilot(Stage& stage, bool featured);
/// Watches the featured match or, during churn, the newest.
std::unique_ptr<Role> make_spectator(Stage& stage);
/// Does nothing until puzzles are wanted. Then it starts one, and does nothing again.
std::unique_ptr<Role> make_idler(Stage& stage);

}  // namespace tickhall::bench
