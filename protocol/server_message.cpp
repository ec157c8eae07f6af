#include "protocol/server_message.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "protocol/json.hpp"
#include "protocol/refusal_counts.hpp"

namespace tickhall::protocol {
namespace {

Encoded share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

}  // namespace

Encoded encode(const Joined& joined) {
  Json message = {{"type", "joined"},
                  {"match", joined.match},
                  {"game", joined.game},
                  {"variant", joined.variant},
                  {"setup", Json::parse(joined.setup_json)},
                  {"seat", joined.seat ? Json(*joined.seat) : Json()},
                  {"players", joined.players}};
  if (!joined.claim.empty()) message["claim"] = joined.claim;
  return share(dump(message));
}

Encoded encode(const Lobby& lobby) {
  Json message = {{"type", "lobby"},          {"match", lobby.match}, {"seats", lobby.seats},
                  {"players", lobby.players}, {"away", lobby.away},   {"host", lobby.host ? Json(*lobby.host) : Json()},
                  {"quick", lobby.quick},     {"begun", lobby.begun}};
  if (!lobby.code.empty()) message["code"] = lobby.code;
  if (lobby.ticks_left) message["ticks_left"] = *lobby.ticks_left;
  return share(dump(message));
}

// Frames are the hot path, and their envelope holds no user's text, so fmt writes it.
Encoded encode(const Frame& frame) {
  constexpr std::size_t room_for_words = 256;
  constexpr std::size_t room_for_ack = 21;
  std::string text(room_for_words + frame.match.size() + (room_for_ack * frame.acks.size()) + frame.state_json.size(),
                   0);
  char* out =
      fmt::format_to(text.data(), FMT_COMPILE(R"({{"type":"frame","match":"{}","phase":"{}","tick":{},"acks":[)"),
                     frame.match, frame.phase == Phase::waiting ? "waiting" : "begun", frame.tick);
  for (const std::int64_t& ack : frame.acks) {
    if (&ack != frame.acks.data()) *out++ = ',';
    out = fmt::format_to(out, FMT_COMPILE("{}"), ack);
  }
  out = fmt::format_to(out, FMT_COMPILE(R"(],"spectators":{},"state":{}}})"), frame.spectators, frame.state_json);
  text.resize(static_cast<std::size_t>(out - text.data()));
  return share(std::move(text));
}

Encoded encode(const Result& result) {
  Json json = {{"type", "result"},          {"match", result.match},      {"game", result.game},
               {"variant", result.variant}, {"ranked", !result.unranked}, {"seats", result.seats}};
  if (result.unranked) json["unranked"] = *result.unranked;
  return share(dump(json));
}

Json report(const Refusal& refusal) {
  count_refusal(refusal.code());
  Json error = describe(refusal.message());
  error["code"] = refusal.code().name;
  if (refusal.details() != nullptr) error["details"] = Json::parse(*refusal.details());
  return error;
}

Encoded encode(const Refusal& refusal, const Subject& subject) {
  Json message = report(refusal);
  message["type"] = "error";
  if (subject.match) message["match"] = *subject.match;
  if (subject.n) message["n"] = *subject.n;
  return share(dump(message));
}

Encoded encode_moves(std::string_view match, std::string_view moves_json, bool over) {
  return share(fmt::format(R"({{"type":"moves","match":"{}","moves":{},"over":{}}})", match, moves_json, over));
}

Encoded encode_pong(const Ping& ping) {
  return share(fmt::format(R"({{"type":"pong","sent":{}}})", ping.sent));
}

Encoded encode_leaderboard_change(std::string_view game, std::string_view variant) {
  return share(dump({{"type", "leaderboard"}, {"game", game}, {"variant", variant}}));
}

}  // namespace tickhall::protocol
