#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "tally.hpp"

namespace tickhall::bench {

/// Guests of a server on loopback, each with a WebSocket and a pilot. It works only inside its own calls,
/// and throws from them if a socket fails.
class Crowd {
 public:
  /// Makes the guests.
  Crowd(std::uint16_t port, unsigned size);
  ~Crowd();
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  Crowd(Crowd&&) = delete;
  Crowd& operator=(Crowd&&) = delete;

  void connect();
  void start_playing();
  /// Of the first pilot, who from now on never lets it end. Call it after await_answers().
  std::string lasting_match();
  /// Plays on, and returns what was seen in that time.
  Tally play_for(Clock::duration time);
  /// Plays on until every pilot has steered and all inputs so far are answered. Throws if that does not come.
  void await_answers();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tickhall::bench
