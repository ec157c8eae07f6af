#pragma once

// All that passes between sockets and matches. Either end may be on any shard.

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

#include "protocol/client_message.hpp"
#include "protocol/server_message.hpp"
#include "support/interface.hpp"

namespace tickhall::matches {

using ShardIndex = std::size_t;

/// The address of a socket.
struct ViewerId {
  ShardIndex shard = 0;
  std::uint64_t serial = 0;

  bool operator==(const ViewerId&) const = default;
};

/// The sender of a request that the server makes itself. Replies to it are dropped.
inline constexpr ViewerId nobody{};

struct Request {
  ViewerId from;
  /// Null without a login, and then the command is none that needs a seat.
  std::shared_ptr<const Player> player;
  MatchId match;
  protocol::Command command;
  /// For an input: its socket may have the answer before the tick, if the game allows that.
  bool early_answer = false;
  /// The sender may be told the names of the match's unlisted players.
  bool insider = false;
  /// This server's WatchChecks have let it pass.
  bool checked = false;
};

/// What the server sends to end a player's play.
inline Request resignation(MatchId match, PlayerId player) {
  return {nobody, std::make_shared<const Player>(Player{.id = std::move(player)}), std::move(match),
          protocol::Resign{}};
}

template <typename Command>
bool is(const Request& request) {
  return std::holds_alternative<Command>(request.command);
}

inline bool asks_to_enter(const Request& request) {
  return is<protocol::Join>(request) || is<protocol::Watch>(request);
}

/// The server chose its match, for a `quick` or a `rematch`.
inline bool is_gathered(const Request& request) {
  const auto* join = std::get_if<protocol::Join>(&request.command);
  return join != nullptr && join->via != protocol::Join::Via::link;
}

inline bool needs_a_seat(const Request& request) {
  return is<protocol::Join>(request) || is<protocol::Input>(request) || is<protocol::Resign>(request) ||
         is<protocol::Begin>(request) || is<protocol::AddBots>(request) || is<protocol::Remove>(request) ||
         is<protocol::Lock>(request);
}

Refusal login_required();

/// Null for the spectators who follow none.
using FollowedSeat = std::optional<SeatIndex>;

/// Lets a viewer in, or changes whether they are seated or whom they follow.
struct AddViewer {
  ViewerId viewer;
  /// Null for a spectator. Another server needs the player, to seat them again after a break.
  std::optional<Player> seated;
  FollowedSeat follows;
  /// As in Request.
  bool insider = false;
};
struct RemoveViewer {
  ViewerId viewer;
};
struct Reply {
  ViewerId viewer;
  protocol::Encoded message;
};
/// A seat's own view. Unlike a Reply, a newer one may replace it.
struct SeatFrame {
  ViewerId viewer;
  protocol::Encoded frame;
};
/// The same for those spectators on a shard who follow this seat, or none.
struct SpectatorFrame {
  FollowedSeat follows;
  protocol::Encoded frame;
};
/// The same for all the match's viewers on a shard, where they share one view.
struct Broadcast {
  protocol::Encoded frame;
};
/// For all the match's viewers on a shard, and never skipped.
struct Announcement {
  protocol::Encoded message;
  /// Null unless those who are no insiders get this in its place.
  protocol::Encoded for_outsiders;

  [[nodiscard]] const protocol::Encoded& text_for(bool insider) const {
    return insider || !for_outsiders ? message : for_outsiders;
  }
};
/// The same, and the last that they get.
struct LastMessage {
  Announcement result;
};

Announcement announcement_of(const Result& result);

/// The counts so far, for all the match's viewers on a shard. Newer ones may replace them.
struct Reactions {
  protocol::Encoded counts;
};

/// The time that a viewer's requests have cost a match.
struct Charge {
  ViewerId viewer;
  std::chrono::nanoseconds work;
};

/// The viewer came too late for this quick match, and is to be sent to the next.
struct MissedLobby {
  ViewerId viewer;
  Player player;
  std::string game;
};

struct Delivery {
  MatchId match;
  std::variant<Broadcast, SeatFrame, SpectatorFrame, AddViewer, RemoveViewer, Reply, Announcement, LastMessage, Charge,
               MissedLobby, Reactions>
      content;
};

/// A socket, as matches see it. No call may reach back into the shard before it returns.
class Viewer : public Interface {
 public:
  /// Never dropped.
  virtual void send(protocol::Encoded message) = 0;
  /// May replace a message with the same `key` that is still waiting. A frame's key is the id of its match.
  virtual void send_frame(const std::string& key, protocol::Encoded frame) = 0;
  /// Its requests have taken this much of a shard's time.
  virtual void charge(std::chrono::nanoseconds /*work*/) {}
  /// It will soon be sent a frame.
  virtual void prefetch_parts() const {}
};

/// Carries traffic, in order between any two shards.
class ShardRouter : public Interface {
 public:
  /// To the shard of the request's match, after the present task.
  virtual void post(Request request) = 0;
  virtual void deliver(ShardIndex shard, Delivery delivery) = 0;
  /// One of the match's seated viewers on this shard, or null.
  virtual std::shared_ptr<Viewer> seated_here(const MatchId& match) = 0;

  void reply(const Request& request, protocol::Encoded message) {
    deliver(request.from.shard, {request.match, Reply{request.from, std::move(message)}});
  }

  /// Answers a `quick` or a `rematch` whose lobby has begun meanwhile.
  void too_late(const Request& request);

  void refuse(const Request& request, const Refusal& refusal) {
    if (request.from == nobody || is<protocol::Silence>(request)) return;
    const auto* input = std::get_if<protocol::Input>(&request.command);
    reply(request,
          protocol::encode(refusal, {request.match, input != nullptr ? std::optional(input->n) : std::nullopt}));
  }
};

}  // namespace tickhall::matches
