#pragma once

// What servers tell each other, as MessagePack arrays. Two versions meet during an upgrade, so fields and kinds may be
// added at the end, and none changed.

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "matches/delivery/traffic.hpp"
#include "matches/log/unstored.hpp"

namespace tickhall::cluster {

/// Of something that topics show.
struct Change {
  std::string subject;
};
/// The sender is stopping. Forward it nothing more, and say when that is so.
struct StopNotice {};
struct StopAck {};
/// What the sender could not store before it stops.
struct HandOver {
  matches::Unstored unstored;
};

/// A request's viewer is the sender's, and a delivery's is the receiver's.
using Message = std::variant<matches::Request, matches::Delivery, Change, StopNotice, StopAck, HandOver>;

std::string encode(const Message& message);

/// Null for a kind of a later version. Throws if it is damaged.
std::optional<Message> decode(std::string_view bytes, Epoch sender);

/// The shard that another server stands for, in the addresses of its viewers.
matches::ShardIndex shard_for(Epoch server);
/// Null for a shard of this server.
std::optional<Epoch> server_behind(matches::ShardIndex shard);

// The parts that queries have too.
std::string to_bytes(const nlohmann::json& json);
nlohmann::json pack(const Player& player);
Player unpack_player(const nlohmann::json& packed);

}  // namespace tickhall::cluster
