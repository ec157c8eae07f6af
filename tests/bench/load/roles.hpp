#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "link.hpp"
#include "tally.hpp"

namespace tickhall::bench {

/// How often a client acts. It is no whole number of ticks, so that inputs fall in every part of one.
inline constexpr std::chrono::milliseconds beat{503};

inline constexpr std::array<std::string_view, 4> clockwise{"up", "right", "down", "left"};

/// What clients share.
struct Stage {
  struct Shown {
    std::int64_t tick;
    Clock::time_point at;
  };

  struct Run {
    std::string match;
    Shown latest{};
  };

  const Dialect* dialect = nullptr;
  std::mt19937 random;
  Tally tally;
  /// The first pilot's match, which it keeps going, and when that pilot got each of its frames.
  std::string featured_match;
  std::vector<Shown> featured_frames;
  std::string newest_match;
  /// By pilot.
  std::deque<Run> runs;
  std::size_t followers = 0;
  std::size_t royale_seats = 0;
  std::size_t contenders = 0;
  std::size_t onlookers = 0;
  /// Where matches are started, which need not be the server of a pilot's socket.
  std::uint16_t home_port = 0;
  bool puzzles_wanted = false;
  bool churning = false;
};

/// What a client does with its socket.
class Role : public Interface {
 public:
  virtual void act(const Link& link, Clock::time_point due) = 0;
  /// Sends what a page sends by itself between its player's moves, and returns when to be called again.
  virtual std::optional<Clock::time_point> keep_alive(const Link& /*link*/, Clock::time_point /*due*/) { return {}; }
  virtual void hear(const News& news, Clock::time_point now) = 0;
  /// Whether it has got where it wants to be.
  [[nodiscard]] virtual bool settled() const = 0;
};

/// Plays Snake match after match. It drives in squares for a while, then straight into a wall.
std::unique_ptr<Role> make_pilot(Stage& stage, bool featured);
/// The same from another server: it starts each match on a socket to the home port, and joins it from its own.
std::unique_ptr<Role> make_commuter(Stage& stage);
/// Watches each match of the first pilot that has no follower yet.
std::unique_ptr<Role> make_follower(Stage& stage);
/// Watches the featured match or, during churn, the newest.
std::unique_ptr<Role> make_spectator(Stage& stage);
/// Does nothing until puzzles are wanted. Then it starts one, and does nothing again.
std::unique_ptr<Role> make_idler(Stage& stage);

}  // namespace tickhall::bench
