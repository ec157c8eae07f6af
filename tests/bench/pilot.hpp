#pragma once

#include <cstdint>
#include <deque>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "tally.hpp"

namespace tickhall::bench {

/// Plays Snake match after match. It drives in squares for a while, then straight into a wall.
class Pilot {
 public:
  static constexpr std::chrono::milliseconds beat{500};

  Pilot(unsigned seed, Tally& tally) : random_(seed), tally_(&tally) {}

  /// It then never makes for the wall.
  void drive_for_ever() { for_ever_ = true; }
  [[nodiscard]] const std::string& match() const { return match_.id; }

  /// The message to send on this beat, if any.
  std::optional<std::string> next_message(Clock::time_point now);
  /// Throws on a message that a correct server does not send.
  void receive(std::string_view text, Clock::time_point now);
  /// Whether it has steered at all, and no input sent before `time` still awaits its frame.
  [[nodiscard]] bool answered_up_to(Clock::time_point time) const;

 private:
  struct Seen {
    std::int64_t tick;
    Clock::time_point at;
    bool moving;
  };
  struct Match {
    std::string id;
    std::size_t turns_planned = 0;
    std::size_t turns_sent = 0;
    /// When each input that is not yet acknowledged was sent.
    std::deque<Clock::time_point> awaited;
    std::optional<Seen> last_frame;
  };

  void receive_frame(const nlohmann::json& frame, Clock::time_point now);

  std::mt19937 random_;
  Tally* tally_;
  bool for_ever_ = false;
  bool started_ = false;
  bool ever_answered_ = false;
  Match match_;
};

}  // namespace tickhall::bench
