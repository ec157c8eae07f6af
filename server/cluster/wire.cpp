#include "cluster/wire.hpp"

#include <algorithm>
#include <stdexcept>

#include "protocol/json.hpp"

namespace tickhall::cluster {
namespace {

using matches::Delivery;
using matches::Request;
using matches::ViewerId;

constexpr matches::ShardIndex first_foreign_shard = 1U << 16U;
constexpr unsigned serial_bits = 48;

/// One number for a viewer of this server, which is its serial on the others.
std::uint64_t pack_viewer(ViewerId own) {
  return (own.shard << serial_bits) | own.serial;
}

ViewerId remote_viewer_from(Epoch server, std::uint64_t packed) {
  return packed == pack_viewer(matches::nobody) ? matches::nobody : ViewerId{shard_for(server), packed};
}

ViewerId own_viewer(const Json& packed) {
  const auto number = packed.get<std::uint64_t>();
  return {number >> serial_bits, number & ((std::uint64_t{1} << serial_bits) - 1)};
}

protocol::Encoded encoded(Json& text) {
  return std::make_shared<const std::string>(std::move(text.get_ref<std::string&>()));
}

Json pack_announcement(std::string_view kind, std::string_view match, const matches::Announcement& news) {
  return {kind, match, news.for_outsiders ? Json(*news.for_outsiders) : Json(), *news.message};
}

matches::Announcement unpack_announcement(Json& packed) {
  return {encoded(packed.at(3)), packed.at(2).is_null() ? nullptr : encoded(packed.at(2))};
}

Json pack_seat(matches::FollowedSeat seat) {
  return seat ? Json(*seat) : Json();
}

matches::FollowedSeat unpack_seat(const Json& packed) {
  return packed.is_null() ? std::nullopt : std::optional(packed.get<SeatIndex>());
}

struct PackCommand {
  Json operator()(const protocol::Join& join) const { return Json::array({"join", join.claim, join.via, join.game}); }
  Json operator()(const protocol::Watch& watch) const { return Json::array({"watch", pack_seat(watch.seat)}); }
  Json operator()(const protocol::Resign& /*resign*/) const { return Json::array({"resign"}); }
  Json operator()(const protocol::Leave& leave) const { return Json::array({"leave", leave.dropped, leave.lobby}); }
  Json operator()(const protocol::Silence& /*silence*/) const { return Json::array({"silence"}); }
  Json operator()(const protocol::Begin& /*begin*/) const { return Json::array({"begin"}); }
  Json operator()(const protocol::AddBots& bots) const { return Json::array({"add_bots", bots.count}); }
  Json operator()(const protocol::Remove& remove) const { return Json::array({"remove", remove.seat, remove.player}); }
  Json operator()(const protocol::Lock& lock) const { return Json::array({"lock", lock.locked}); }
  Json operator()(const protocol::ListMoves& /*list*/) const { return Json::array({"moves"}); }
  Json operator()(const protocol::React& react) const { return Json::array({"react", react.reaction}); }
  Json operator()(const protocol::Input& input) const {
    return Json::array({"input", input.n, input.tick, input.action.dump(), input.bytes});
  }
};

std::optional<protocol::Command> unpack_command(const Json& packed) {
  const auto& kind = packed.at(0).get_ref<const std::string&>();
  if (kind == "input") {
    return protocol::Input{packed.at(1), packed.at(2), Fields::parse(packed.at(3).get_ref<const std::string&>()),
                           packed.at(4)};
  }
  if (kind == "join") return protocol::Join{packed.at(1), packed.at(2), packed.at(3)};
  if (kind == "watch") return protocol::Watch{unpack_seat(packed.at(1))};
  if (kind == "resign") return protocol::Resign{};
  if (kind == "leave") return protocol::Leave{packed.at(1), packed.at(2)};
  if (kind == "silence") return protocol::Silence{};
  if (kind == "begin") return protocol::Begin{};
  if (kind == "add_bots") return protocol::AddBots{packed.at(1)};
  if (kind == "remove") return protocol::Remove{packed.at(1), packed.at(2)};
  if (kind == "lock") return protocol::Lock{packed.at(1)};
  if (kind == "moves") return protocol::ListMoves{};
  if (kind == "react" && packed.at(1) < protocol::reaction_names.size()) return protocol::React{packed.at(1)};
  return std::nullopt;
}

struct PackDelivery {
  std::string_view match;

  Json operator()(const matches::Broadcast& broadcast) const { return {"broadcast", match, *broadcast.frame}; }
  Json operator()(const matches::SpectatorFrame& view) const {
    return {"spectator_frame", match, pack_seat(view.follows), *view.frame};
  }
  Json operator()(const matches::SeatFrame& own) const { return {"seat_frame", match, own.viewer.serial, *own.frame}; }
  Json operator()(const matches::Announcement& news) const { return pack_announcement("announcement", match, news); }
  Json operator()(const matches::Reactions& tally) const { return {"reactions", match, *tally.counts}; }
  Json operator()(const matches::LastMessage& end) const {
    return pack_announcement("last_message", match, end.result);
  }
  Json operator()(const matches::Reply& reply) const { return {"reply", match, reply.viewer.serial, *reply.message}; }
  Json operator()(const matches::RemoveViewer& removed) const {
    return {"remove_viewer", match, removed.viewer.serial};
  }
  Json operator()(const matches::Charge& charge) const {
    return {"charge", match, charge.viewer.serial, charge.work.count()};
  }
  Json operator()(const matches::MissedLobby& missed) const {
    return {"missed_lobby", match, missed.viewer.serial, pack(missed.player), missed.game};
  }
  Json operator()(const matches::AddViewer& added) const {
    return {
        "add_viewer", match, added.viewer.serial, added.seated ? pack(*added.seated) : Json(), pack_seat(added.follows),
        added.insider};
  }
};

std::optional<Delivery> unpack_delivery(std::string_view kind, Json& packed) {
  const auto with = [&](auto content) { return Delivery{packed.at(1), std::move(content)}; };
  if (kind == "broadcast") return with(matches::Broadcast{encoded(packed.at(2))});
  if (kind == "spectator_frame") return with(matches::SpectatorFrame{unpack_seat(packed.at(2)), encoded(packed.at(3))});
  if (kind == "seat_frame") return with(matches::SeatFrame{own_viewer(packed.at(2)), encoded(packed.at(3))});
  if (kind == "announcement") return with(unpack_announcement(packed));
  if (kind == "reactions") return with(matches::Reactions{encoded(packed.at(2))});
  if (kind == "last_message") return with(matches::LastMessage{unpack_announcement(packed)});
  if (kind == "reply") return with(matches::Reply{own_viewer(packed.at(2)), encoded(packed.at(3))});
  if (kind == "remove_viewer") return with(matches::RemoveViewer{own_viewer(packed.at(2))});
  if (kind == "charge") {
    return with(matches::Charge{own_viewer(packed.at(2)), std::chrono::nanoseconds(packed.at(3).get<std::int64_t>())});
  }
  if (kind == "missed_lobby") {
    return with(matches::MissedLobby{own_viewer(packed.at(2)), unpack_player(packed.at(3)), packed.at(4)});
  }
  if (kind != "add_viewer") return std::nullopt;
  const Json& seated = packed.at(3);
  return with(matches::AddViewer{own_viewer(packed.at(2)),
                                 seated.is_null() ? std::nullopt : std::optional(unpack_player(seated)),
                                 unpack_seat(packed.at(4)), packed.at(5)});
}

std::optional<Request> unpack_request(const Json& packed, Epoch sender) {
  std::optional<protocol::Command> command = unpack_command(packed.at(4));
  if (!command) return std::nullopt;
  const Json& player = packed.at(3);
  return Request{remote_viewer_from(sender, packed.at(2)),
                 player.is_null() ? nullptr : std::make_shared<const Player>(unpack_player(player)),
                 packed.at(1),
                 std::move(*command),
                 packed.at(5),
                 packed.at(6)};
}

struct PackMessage {
  Json operator()(const Request& request) const {
    return {"request",
            request.match,
            pack_viewer(request.from),
            request.player ? pack(*request.player) : Json(),
            std::visit(PackCommand(), request.command),
            request.early_answer,
            request.insider};
  }
  Json operator()(const Delivery& delivery) const { return std::visit(PackDelivery{delivery.match}, delivery.content); }
  Json operator()(const Change& change) const { return Json::array({"change", change.subject}); }
  Json operator()(StopNotice /*stop_notice*/) const { return Json::array({"stop_notice"}); }
  Json operator()(StopAck /*heard*/) const { return Json::array({"stop_ack"}); }
  Json operator()(const HandOver& handed) const {
    return Json::array({"hand_over", matches::write_unstored(handed.unstored)});
  }
};

/// No server sends one, and reading a large one as a whole number is undefined.
bool has_fraction(const Json& json) {
  return json.is_number_float() || (json.is_structured() && std::any_of(json.begin(), json.end(), has_fraction));
}

}  // namespace

std::string encode(const Message& message) {
  return to_bytes(std::visit(PackMessage(), message));
}

std::optional<Message> decode(std::string_view bytes, Epoch sender) {
  Json packed = Json::from_msgpack(bytes);
  if (has_fraction(packed)) throw std::runtime_error("a number is damaged");
  const std::string kind = packed.at(0);
  if (kind == "request") return unpack_request(packed, sender);
  if (kind == "change") return Change{packed.at(1)};
  if (kind == "stop_notice") return StopNotice{};
  if (kind == "stop_ack") return StopAck{};
  if (kind == "hand_over") return HandOver{matches::read_unstored(packed.at(1).get_ref<const std::string&>())};
  return unpack_delivery(kind, packed);
}

matches::ShardIndex shard_for(Epoch server) {
  return first_foreign_shard + static_cast<matches::ShardIndex>(server);
}

std::optional<Epoch> server_behind(matches::ShardIndex shard) {
  return shard < first_foreign_shard ? std::nullopt : std::optional(static_cast<Epoch>(shard - first_foreign_shard));
}

std::string to_bytes(const Json& json) {
  std::string bytes;
  Json::to_msgpack(json, bytes);
  return bytes;
}

Json pack(const Player& player) {
  return {player.id, player.name, player.kind, player.look ? Json(player.look->number()) : Json(), player.unlisted};
}

Player unpack_player(const Json& packed) {
  const Json& look = packed.at(3);
  return {packed.at(0), packed.at(1), packed.at(2),
          look.is_null() ? std::nullopt : std::optional(Look::numbered(look.get<std::int64_t>())), packed.at(4)};
}

}  // namespace tickhall::cluster
