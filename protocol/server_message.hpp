#pragma once

// The messages of server.schema.json.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/client_message.hpp"
#include "protocol/reactions.hpp"
#include "protocol/refusal.hpp"
#include "protocol/types.hpp"

namespace tickhall::protocol {

/// A message encoded once, to be shared by all who get it.
using Encoded = std::shared_ptr<const std::string>;

struct Joined {
  std::string_view match;
  std::string_view game;
  std::string_view variant;
  std::string_view setup_json;
  std::optional<SeatIndex> seat;
  std::string_view players_json;
  /// Empty for a spectator.
  std::string_view claim;
  std::optional<SeatIndex> follows;
};

struct Lobby {
  /// Until it has begun, only so many players are named from its first seats, and so many from its last.
  static constexpr std::size_t most_first = 50;
  static constexpr std::size_t most_newest = 10;

  std::string_view match;
  std::size_t seats = 0;
  std::span<const Player> players;
  std::span<const SeatIndex> away;
  std::optional<SeatIndex> host;
  /// Null unless its host has no seat.
  const Player* hosted_by = nullptr;
  bool quick = false;
  /// Empty if it has none.
  std::string_view code;
  std::optional<Tick> ticks_left;
  bool begun = false;
  bool locked = false;
};

enum class Phase : std::uint8_t { waiting, begun };

struct Frame {
  std::string_view match;
  Phase phase = Phase::begun;
  Tick tick = 0;
  std::span<const std::int64_t> acks;
  std::size_t spectators = 0;
  std::string_view state_json;
  /// A large match's has only the acknowledgement of the seat that it is for.
  bool large = false;
  std::optional<SeatIndex> seat;
};

/// What an error says, over HTTP or a socket. It is counted as sent.
nlohmann::json report(const Refusal& refusal);

Encoded encode(const Joined& joined);
Encoded encode(const Lobby& lobby);
Encoded encode(const Frame& frame);
Encoded encode(const Result& result);
Encoded encode(const Refusal& refusal, const Subject& subject = {});
Encoded encode_moves(std::string_view match, std::string_view moves_json, bool over);
Encoded encode_reactions(std::string_view match, const ReactionCounts& counts);
Encoded encode_pong(const Ping& ping);
Encoded encode_leaderboard_change(std::string_view game, std::string_view variant);

}  // namespace tickhall::protocol
