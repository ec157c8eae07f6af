#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "archive/archive.hpp"
#include "support/allowance.hpp"

namespace tickhall::lobbies {

struct StartCaps {
  std::size_t matches_a_player = 0;
  std::size_t shared_matches_a_player = 0;
  std::size_t starts_a_minute = 0;
};

/// How often a player may start a match, and how many they may leave unfinished. Starts are counted up from what the
/// database last said, so only a player who may be at a cap has to wait for it. For any thread.
class StartLimits {
 public:
  struct Wanted {
    PlayerId player;
    /// Of a solo match.
    std::string game;
    std::string variant;
    bool several_seats = false;
    /// As in protocol::Start.
    std::optional<MatchId> replaces;
  };

  StartLimits(const StartCaps& caps, archive::Archive& archive);

  /// Counts a start. Throws a Refusal if they come too fast. False if only admit_slowly() can tell whether it may go
  /// on.
  bool admit(const Wanted& wanted);

  /// It blocks, and throws a Refusal if the player is at a cap.
  void admit_slowly(const Wanted& wanted);

  /// Learns of a player who connects. It blocks. True if they have an unfinished match.
  bool look_up(const PlayerId& player);

 private:
  struct Unfinished {
    std::size_t all = 0;
    std::size_t shared = 0;
    Clock::time_point used_at;
  };

  void remember(const PlayerId& player, const std::vector<archive::UnfinishedMatch>& matches);
  bool take_room(const Wanted& wanted);

  StartCaps caps_;
  archive::Archive* archive_;
  Allowances starts_;
  std::mutex mutex_;
  std::unordered_map<PlayerId, Unfinished> by_player_;
  Clock::time_point forget_at_;
};

}  // namespace tickhall::lobbies
