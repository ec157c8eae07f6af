#pragma once

// The messages of client.schema.json.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/fields.hpp"
#include "protocol/types.hpp"

namespace tickhall::protocol {

struct Join {
  enum class Via : std::uint8_t { link, quick, rematch };

  /// From an earlier `joined`, or empty.
  std::string claim;
  /// The server makes a Join of `quick` and of `rematch` too, once it has found their lobby.
  Via via = Via::link;
  /// Of a quick match.
  std::string game;
};
struct Watch {
  /// The one to follow.
  std::optional<SeatIndex> seat;
};
struct Resign {};
struct Leave {
  /// The socket has closed, which its player may not have meant.
  bool dropped = false;
  /// It is meant for a lobby, and so gives up no match that has begun meanwhile.
  bool lobby = false;
};
/// The socket has stopped sending, after an `alive`. No client can say this.
struct Silence {};
struct Begin {};
struct AddBots {
  std::size_t count = most_seats_if_large;
};
struct Remove {
  SeatIndex seat = 0;
  /// Unless it is empty, it counts instead of the seat, which may have become somebody else's.
  PlayerId player;
};
struct Lock {
  bool locked = true;
};
struct ListMoves {};
struct React {
  /// Its place in `reaction_names`.
  std::size_t reaction = 0;
};
struct Input {
  std::int64_t n = 0;
  /// The tick to hold it until; 0 when it has none.
  Tick tick = 0;
  Fields action;
  /// The size of its message, to bound what is held.
  std::size_t bytes = 0;
};
using Command =
    std::variant<Join, Watch, Resign, Leave, Silence, Begin, AddBots, Remove, Lock, ListMoves, Input, React>;

struct ToMatch {
  MatchId match;
  Command command;
};
struct Start {
  std::string game;
  std::string variant;
  std::size_t seats = 1;
  bool host_plays = true;
  bool daily = false;
  /// The only match that it may resign, which may be none. If absent, that is the newest of its variant.
  std::optional<MatchId> replaces;
};
struct Quick {
  std::string game;
};
struct Rematch {
  MatchId match;
};
struct Ready {
  std::string tournament;
  /// A match that the player need not be told of, or empty.
  MatchId after;
};
struct Unready {};
struct Follow {
  std::string game;
  std::string variant;
};
struct Unfollow {};
struct Subscribe {
  std::string topic;
};
struct Unsubscribe {
  std::string topic;
};
struct Ping {
  std::string sent;
};
struct Alive {};
using ClientMessage =
    std::variant<ToMatch, Start, Quick, Rematch, Ready, Unready, Follow, Unfollow, Subscribe, Unsubscribe, Ping, Alive>;

/// What an error is about, where that is known.
struct Subject {
  std::optional<MatchId> match;
  std::optional<std::int64_t> n;
};

/// Throws a Refusal for a bad message, having put in `subject` as much as could be read.
ClientMessage parse_client_message(std::string_view text, Subject& subject);

/// What one socket may send.
inline constexpr int messages_a_second = 120;
inline constexpr int messages_in_a_burst = 300;

}  // namespace tickhall::protocol
