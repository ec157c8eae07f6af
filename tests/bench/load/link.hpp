#pragma once

#include <functional>

#include "dialect.hpp"

namespace tickhall::bench {

/// One client's WebSocket to a port on loopback. Its calls throw if the server refuses or closes it.
class Link {
 public:
  Link(std::uint16_t port, const Dialect& dialect, bool logs_in);
  /// To another server, with the same login.
  Link(std::uint16_t port, const Link& twin);
  ~Link();
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] bool open() const { return stage_ == Stage::open; }

  [[nodiscard]] bool readable() const;

  /// Call when there is something to read.
  void read(const std::function<void(const News&)>& on_news);
  void send(std::string_view message) const { write({dialect_->opcode(), message}); }
  /// Without this, the server sees the connection break.
  void say_goodbye() const { write({Opcode::close, {}}); }

 private:
  enum class Stage : std::uint8_t { entering, upgrading, awaiting_greeting, open };

  void upgrade(Upgrade upgrade);
  void take_response(std::span<char>& bytes);
  void write(Message message) const;
  void write(std::string_view bytes) const;

  const Dialect* dialect_;
  int descriptor_;
  Upgrade upgrade_;
  Stage stage_ = Stage::entering;
  /// The start of a message whose end has not come.
  std::string partial_;
};

}  // namespace tickhall::bench
