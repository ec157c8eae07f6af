#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/action.hpp"
#include "protocol/types.hpp"
#include "support/interface.hpp"

namespace tickhall::games {

/// What the server tells a game. It never comes from a socket.
enum class Event : std::uint8_t {
  dropped,    ///< The seat's socket has gone.
  resigned,   ///< The seat plays no more. A solo match must then be over.
  restarted,  ///< The server stopped while something moved.
};

/// How much a step changed, in rising order. It decides when a frame is due.
enum class Change : std::uint8_t {
  none,
  foreseeable,  ///< Clients can work it out from the last frame.
  news,
};

struct SeatOutcome {
  Measures measures;
  std::int64_t rank = 1;

  bool operator==(const SeatOutcome&) const = default;
};

struct Outcome {
  bool ranked = false;
  std::vector<SeatOutcome> seats;

  bool operator==(const Outcome&) const = default;
};

/// The rules of one match. The same calls must always give the same match: no clock, no floating point, and no chance
/// but Random. A tick's actions and events come before its step, and nothing comes once the match is over.
class Simulation : public Interface {
 public:
  /// True if the action is taken, which logs it. Otherwise nothing may change: return false for one that is harmless,
  /// such as a move into a wall, and throw a Refusal for one that its sender should hear about.
  virtual bool apply(Tick tick, SeatIndex seat, Action& action) = 0;

  /// True if the event changed anything, which logs it.
  virtual bool notice(Tick tick, SeatIndex seat, Event event) = 0;

  /// The first tick after `now` on which anything changes without an action. Only such ticks are stepped.
  [[nodiscard]] virtual std::optional<Tick> next_wake(Tick /*now*/) const { return std::nullopt; }
  virtual Change step(Tick /*tick*/) { return Change::none; }

  /// All that a viewer may see, as a JSON object.
  [[nodiscard]] virtual std::string state() const = 0;

  [[nodiscard]] virtual bool over() const = 0;

  /// Final once the match is over, and the standing so far until then.
  [[nodiscard]] virtual Outcome outcome() const = 0;
};

}  // namespace tickhall::games
