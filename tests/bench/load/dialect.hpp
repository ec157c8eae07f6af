#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/interface.hpp"
#include "wire.hpp"

namespace tickhall::bench {

/// What a message says, in any dialect. Colyseus leaves out what has not changed.
struct News {
  enum class Kind : std::uint8_t { greeting, joined, begun, frame, result, other };

  Kind kind = Kind::other;
  std::string_view match;
  std::optional<std::int64_t> tick;
  std::optional<std::int64_t> ack;
  std::optional<bool> moving;
  /// Of a royale's own snake.
  std::string_view heading;
  bool dead = false;
  std::size_t bytes = 0;
};

struct Upgrade {
  std::string path;
  /// Whole lines.
  std::string headers;
};

/// How to play Snake on one kind of server.
class Dialect : public Interface {
 public:
  /// Where to post before a socket may open, if anywhere.
  [[nodiscard]] virtual std::string_view entrance() const = 0;
  /// Given the answer to that post.
  [[nodiscard]] virtual Upgrade upgrade(std::string_view answer) const = 0;
  /// If not empty, the server speaks first and must be answered with this.
  [[nodiscard]] virtual std::string_view greeting() const { return {}; }

  [[nodiscard]] virtual Opcode opcode() const = 0;
  [[nodiscard]] virtual std::string start() const = 0;
  [[nodiscard]] virtual std::string turn(std::string_view match, std::int64_t n, std::int64_t tick,
                                         std::string_view to) const = 0;
  [[nodiscard]] virtual std::string alive() const = 0;
  [[nodiscard]] virtual std::string ping() const = 0;
  /// Throws on a message that a correct server does not send.
  [[nodiscard]] virtual News read(std::string_view message) const = 0;
};

/// `tickhall`, `plain` (the same without a login) or `colyseus`.
std::unique_ptr<Dialect> dialect_named(std::string_view name);

}  // namespace tickhall::bench
