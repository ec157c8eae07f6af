#include "dialect.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstring>
#include <stdexcept>

namespace tickhall::bench {
namespace {

// Parsing every frame would cost the generator more than writing it costs the server, so it looks for what it needs.
std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) throw std::runtime_error(fmt::format("the server sent {}", text));
  return text.substr(at + mark.size());
}

std::string_view text_after(std::string_view text, std::string_view mark) {
  const std::string_view rest = after(text, mark);
  return rest.substr(0, rest.find('"'));
}

std::int64_t number_after(std::string_view text, std::string_view mark) {
  const std::string_view rest = after(text, mark);
  std::int64_t number = 0;
  std::from_chars(rest.begin(), rest.end(), number);
  return number;
}

News read_frame(std::string_view text) {
  const std::string_view acks = after(text, R"("acks":)");
  constexpr std::string_view phase_mark = R"("phase":")";
  const std::string_view state = after(acks, R"("state":)");
  const bool is_puzzle = state.find(phase_mark) == std::string_view::npos;
  const std::string_view phase = is_puzzle ? "" : text_after(state, phase_mark);
  News news{.kind = News::Kind::frame, .tick = number_after(text, R"("tick":)"), .moving = phase == "running"};
  if (acks.starts_with("{}")) return news;
  news.ack = number_after(acks, acks.starts_with('[') ? "[" : ":");
  if (acks.starts_with('[') || phase == "waiting") return news;
  const std::string_view own = after(acks, R"("snakes":)");
  news.heading = text_after(own, R"("heading":")");
  news.dead = after(own, R"("alive":)").starts_with("false");
  return news;
}

News read_json(std::string_view text) {
  const std::string_view type = text_after(text, R"("type":")");
  if (type == "frame") return read_frame(text);
  if (type == "lobby")
    return {.kind = after(text, R"("begun":)").starts_with("true") ? News::Kind::begun : News::Kind::other};
  if (type == "joined") return {.kind = News::Kind::joined, .match = text_after(text, R"("match":")")};
  if (type == "result") return {.kind = News::Kind::result};
  if (type == "pong") return {};
  after(text, R"("code":"match_over")");  // A turn can cross the fatal frame on the wire.
  return {};
}

class Plain : public Dialect {
 public:
  [[nodiscard]] std::string_view entrance() const override { return {}; }
  [[nodiscard]] Upgrade upgrade(std::string_view /*answer*/) const override { return {"/", ""}; }
  [[nodiscard]] Opcode opcode() const override { return Opcode::text; }
  [[nodiscard]] std::string start() const override { return R"({"type":"start","game":"snake","variant":"classic"})"; }

  [[nodiscard]] std::string turn(std::string_view match, std::int64_t n, std::int64_t tick,
                                 std::string_view to) const override {
    return fmt::format(R"({{"type":"input","match":"{}","n":{},"tick":{},"action":{{"kind":"turn","to":"{}"}}}})",
                       match, n, tick, to);
  }

  [[nodiscard]] std::string alive() const override { return R"({"type":"alive"})"; }
  [[nodiscard]] std::string ping() const override { return R"({"type":"ping","sent":51234.60000002384})"; }

  [[nodiscard]] News read(std::string_view message) const override { return read_json(message); }
};

class Tickhall final : public Plain {
 public:
  [[nodiscard]] std::string_view entrance() const override { return "/api/v1/guests"; }

  [[nodiscard]] Upgrade upgrade(std::string_view answer) const override {
    return {"/api/v1/ws", fmt::format("Authorization: Bearer {}\r\n", text_after(answer, R"("token":")"))};
  }
};

/// A message is a code, and then MessagePack, bytes or a patch.
class Colyseus final : public Dialect {
 public:
  [[nodiscard]] std::string_view entrance() const override { return "/matchmake/create/snake"; }

  [[nodiscard]] Upgrade upgrade(std::string_view answer) const override {
    return {fmt::format("/{}/{}?sessionId={}", text_after(answer, R"("processId":")"),
                        text_after(answer, R"("roomId":")"), text_after(answer, R"("sessionId":")")),
            ""};
  }

  [[nodiscard]] std::string_view greeting() const override { return {&join_room, 1}; }
  [[nodiscard]] Opcode opcode() const override { return Opcode::binary; }
  [[nodiscard]] std::string start() const override { return room_data + packed("start"); }
  [[nodiscard]] std::string alive() const override { return room_data + packed("alive"); }
  [[nodiscard]] std::string ping() const override { return room_data + packed("ping"); }

  [[nodiscard]] std::string turn(std::string_view /*match*/, std::int64_t n, std::int64_t /*tick*/,
                                 std::string_view to) const override {
    constexpr char map_of_two = '\x82';
    const std::string number{'\xcd', static_cast<char>(n >> 8), static_cast<char>(n)};
    return room_data + packed("turn") + map_of_two + packed("n") + number + packed("to") + packed(to);
  }

  [[nodiscard]] News read(std::string_view message) const override {
    const char code = message.at(0);
    if (code == join_room) return {.kind = News::Kind::greeting};
    if (code == room_state) return {};
    return code == room_state_patch ? read_patch(message.substr(1)) : read_json(message);
  }

 private:
  static constexpr char join_room = 10;
  static constexpr char room_data = 13;
  static constexpr char room_state = 14;
  static constexpr char room_state_patch = 15;

  static std::string packed(std::string_view text) { return static_cast<char>(0xa0 | text.size()) + std::string(text); }

  /// Changed fields come in the schema's order, each as 0x80 plus its index and then its value.
  static News read_patch(std::string_view patch) {
    const auto take = [&patch](char field, std::size_t bytes) -> std::optional<std::int64_t> {
      if (patch.size() <= bytes || patch.front() != field) return std::nullopt;
      std::int64_t value = 0;
      std::memcpy(&value, &patch[1], bytes);
      patch.remove_prefix(1 + bytes);
      return value;
    };
    News news{.kind = News::Kind::frame, .tick = take('\x80', 4), .ack = take('\x81', 4)};
    if (const std::optional<std::int64_t> moving = take('\x82', 1)) news.moving = *moving != 0;
    return news;
  }
};

}  // namespace

std::unique_ptr<Dialect> dialect_named(std::string_view name) {
  if (name == "tickhall") return std::make_unique<Tickhall>();
  if (name == "plain") return std::make_unique<Plain>();
  if (name == "colyseus") return std::make_unique<Colyseus>();
  throw std::runtime_error(fmt::format("there is no dialect {}", name));
}

}  // namespace tickhall::bench
