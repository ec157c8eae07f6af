#include "protocol/server_message.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "protocol/json.hpp"
#include "protocol/refusal_counts.hpp"

namespace tickhall::protocol {
namespace {

Encoded share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

char* write_acks(char* out, const Frame& frame) {
  if (frame.large && frame.seat) {
    return fmt::format_to(out, FMT_COMPILE(R"({{"{}":{}}})"), *frame.seat, frame.acks[*frame.seat]);
  }
  if (frame.large) return fmt::format_to(out, "{{}}");
  *out++ = '[';
  for (const std::int64_t& ack : frame.acks) {
    if (&ack != frame.acks.data()) *out++ = ',';
    out = fmt::format_to(out, FMT_COMPILE("{}"), ack);
  }
  *out++ = ']';
  return out;
}

}  // namespace

Encoded encode(const Joined& joined) {
  Json message = {{"type", "joined"},
                  {"match", joined.match},
                  {"game", joined.game},
                  {"variant", joined.variant},
                  {"setup", read_json(joined.setup_json)},
                  {"seat", joined.seat ? Json(*joined.seat) : Json()}};
  if (!joined.claim.empty()) message["claim"] = joined.claim;
  if (joined.follows) message["follows"] = *joined.follows;
  // The players come last, because a link between servers does not repeat the end of a long message.
  std::string text = dump(message);
  text.pop_back();
  return share(std::move(text.append(R"(,"players":)").append(joined.players_json).append("}")));
}

Encoded encode(const Lobby& lobby) {
  const std::size_t taken = lobby.players.size();
  const std::size_t first = lobby.begun ? taken : std::min(taken, Lobby::most_first);
  Json message = {{"type", "lobby"},
                  {"match", lobby.match},
                  {"seats", lobby.seats},
                  {"taken", taken},
                  {"players", lobby.players.first(first)},
                  {"away", lobby.away},
                  {"host", lobby.host ? Json(*lobby.host) : Json()},
                  {"quick", lobby.quick},
                  {"begun", lobby.begun}};
  if (first < taken) message["newest"] = lobby.players.last(std::min(taken - first, Lobby::most_newest));
  if (lobby.hosted_by != nullptr) message["hosted_by"] = *lobby.hosted_by;
  if (lobby.locked) message["locked"] = true;
  if (!lobby.code.empty()) message["code"] = lobby.code;
  if (lobby.ticks_left) message["ticks_left"] = *lobby.ticks_left;
  return share(dump(message));
}

// Frames are the hot path, and their envelope holds no user's text, so fmt writes it.
Encoded encode(const Frame& frame) {
  constexpr std::size_t room_for_words = 256;
  constexpr std::size_t room_for_ack = 21;
  const std::size_t acks = frame.large ? 1 : frame.acks.size();
  std::string text(room_for_words + frame.match.size() + (room_for_ack * acks) + frame.state_json.size(), 0);
  char* out =
      fmt::format_to(text.data(), FMT_COMPILE(R"({{"type":"frame","match":"{}","phase":"{}","tick":{},"acks":)"),
                     frame.match, frame.phase == Phase::waiting ? "waiting" : "begun", frame.tick);
  out = write_acks(out, frame);
  out = fmt::format_to(out, FMT_COMPILE(R"(,"spectators":{},"state":{}}})"), frame.spectators, frame.state_json);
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
  if (refusal.details() != nullptr) error["details"] = read_json(*refusal.details());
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

Encoded encode_reactions(std::string_view match, const ReactionCounts& counts) {
  Json named = Json::object();
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts.at(index) > 0) named[std::string(reaction_names.at(index))] = counts.at(index);
  }
  return share(dump({{"type", "reactions"}, {"match", match}, {"counts", named}}));
}

Encoded encode_pong(const Ping& ping) {
  return share(fmt::format(R"({{"type":"pong","sent":{}}})", ping.sent));
}

Encoded encode_leaderboard_change(std::string_view game, std::string_view variant) {
  return share(dump({{"type", "leaderboard"}, {"game", game}, {"variant", variant}}));
}

}  // namespace tickhall::protocol
