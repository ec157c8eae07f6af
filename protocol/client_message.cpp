#include "protocol/client_message.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/messages/accounts.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/reactions.hpp"
#include "protocol/messages/tournaments.hpp"
#include "protocol/plain_input.hpp"
#include "protocol/reactions.hpp"

namespace tickhall::protocol {
namespace {

constexpr std::size_t longest_id = 64;

MatchId read_match(const Fields& message, Subject& subject) {
  const std::string& id = message.text("match");
  if (id.size() > longest_id) throw unknown_match(id);
  subject.match = id;
  return id;
}

ToMatch read_input(const Fields& message, std::size_t bytes, Subject& subject) {
  MatchId match = read_match(message, subject);
  const std::int64_t n = message.integer("n", 1);
  subject.n = n;
  const Tick tick = message.has("tick") ? message.integer("tick") : 0;
  return {std::move(match), Input{n, tick, message.object("action"), bytes}};
}

std::size_t read_seats(const Fields& message, std::string_view name, std::size_t otherwise) {
  return message.has(name) ? static_cast<std::size_t>(message.integer(name, 1, most_seats_if_large)) : otherwise;
}

Watch read_watch(const Fields& message) {
  if (!message.has("seat")) return {};
  return {static_cast<SeatIndex>(message.integer("seat", 0))};
}

React read_react(const Fields& message) {
  const std::string& name = message.text("reaction");
  const auto* const found = std::ranges::find(reaction_names, name);
  if (found != reaction_names.end()) return {static_cast<std::size_t>(found - reaction_names.begin())};
  const std::string choices = fmt::to_string(fmt::join(reaction_names, ", "));
  throw Refusal(errors::bad_request, messages::unknown_reaction({.name = name, .choices = choices}));
}

Remove read_remove(const Fields& message) {
  Remove remove{.seat = static_cast<SeatIndex>(message.integer("seat"))};
  if (message.has("player")) remove.player = message.text("player");
  if (remove.player.size() <= longest_id) return remove;
  throw Refusal(errors::unknown_player, messages::unknown_player({.id = remove.player}));
}

Ready read_ready(const Fields& message) {
  Ready ready{message.text("tournament"), message.text_or("after", "")};
  if (ready.after.size() > longest_id) throw unknown_match(ready.after);
  if (ready.tournament.size() <= longest_id) return ready;
  throw Refusal(errors::unknown_tournament, messages::unknown_tournament({.id = ready.tournament}));
}

Start read_start(const Fields& message) {
  const bool daily = message.flag_or("daily", false);
  return {.game = message.text("game"),
          .variant = daily ? "" : message.text("variant"),
          .seats = read_seats(message, "seats", 1),
          .host_plays = message.flag_or("host_plays", true),
          .daily = daily,
          .replaces = message.has("replaces") ? std::optional(message.text("replaces")) : std::nullopt};
}

/// Nothing if the type is not of a command to a match.
std::optional<ToMatch> read_command(std::string_view type, const Fields& message, Subject& subject) {
  if (type == "join") return ToMatch{read_match(message, subject), Join{message.text_or("claim", "")}};
  if (type == "watch") return ToMatch{read_match(message, subject), read_watch(message)};
  if (type == "resign") return ToMatch{read_match(message, subject), Resign{}};
  if (type == "leave") return ToMatch{read_match(message, subject), Leave{.lobby = message.flag_or("lobby", false)}};
  if (type == "moves") return ToMatch{read_match(message, subject), ListMoves{}};
  if (type == "react") return ToMatch{read_match(message, subject), read_react(message)};
  if (type == "begin") return ToMatch{read_match(message, subject), Begin{}};
  if (type == "add_bots")
    return ToMatch{read_match(message, subject), AddBots{read_seats(message, "count", most_seats_if_large)}};
  if (type == "remove") return ToMatch{read_match(message, subject), read_remove(message)};
  if (type == "lock") return ToMatch{read_match(message, subject), Lock{message.flag_or("locked", true)}};
  return std::nullopt;
}

}  // namespace

ClientMessage parse_client_message(std::string_view text, Subject& subject) {
  if (std::optional<ToMatch> plain = read_plain_input(text)) {
    subject = {plain->match, std::get<Input>(plain->command).n};
    return std::move(*plain);
  }
  if (text == R"({"type":"alive"})") return Alive{};  // Every running Snake sends four a second.
  const Fields message = Fields::parse(text);
  const std::string_view type = message.text("type");
  if (type == "input") return read_input(message, text.size(), subject);
  if (type == "ping") return Ping{message.number("sent")};
  if (type == "alive") return Alive{};
  if (type == "start") return read_start(message);
  if (std::optional<ToMatch> command = read_command(type, message, subject)) return std::move(*command);
  if (type == "quick") return Quick{message.text("game")};
  if (type == "rematch") return Rematch{read_match(message, subject)};
  if (type == "ready") return read_ready(message);
  if (type == "unready") return Unready{};
  if (type == "follow") return Follow{message.text("game"), message.text("variant")};
  if (type == "unfollow") return Unfollow{};
  if (type == "subscribe") return Subscribe{message.text("topic")};
  if (type == "unsubscribe") return Unsubscribe{message.text("topic")};
  throw Refusal(errors::unknown_type, messages::unknown_type({.type = type}));
}

}  // namespace tickhall::protocol
