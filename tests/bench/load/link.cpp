#include "link.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace tickhall::bench {
namespace {

int connect_to(std::uint16_t port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  require(descriptor >= 0, "socket");
  const int on = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const linger leave_no_port_waiting{.l_onoff = 1, .l_linger = 0};
  setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &leave_no_port_waiting, sizeof leave_no_port_waiting);
  const sockaddr_in server{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  require(connect(descriptor, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0, "connect");
  return descriptor;
}

}  // namespace

Link::Link(std::uint16_t port, const Link& twin) : dialect_(twin.dialect_), descriptor_(connect_to(port)) {
  upgrade(twin.upgrade_);
}

Link::Link(std::uint16_t port, const Dialect& dialect, bool logs_in)
    : dialect_(&dialect), descriptor_(connect_to(port)) {
  if (!logs_in) {
    upgrade({"/api/v1/ws", ""});
  } else if (dialect.entrance().empty()) {
    upgrade(dialect.upgrade(""));
  } else {
    write(
        fmt::format("POST {} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
                    "Content-Length: 2\r\n\r\n{{}}",
                    dialect.entrance()));
  }
}

Link::~Link() {
  close(descriptor_);
}

bool Link::readable() const {
  pollfd interest{.fd = descriptor_, .events = POLLIN};
  return poll(&interest, 1, 0) > 0;
}

void Link::read(const std::function<void(const News&)>& on_news) {
  static std::array<char, std::size_t{512} * 1024> buffer;
  const std::size_t kept = partial_.copy(buffer.data(), buffer.size());
  const ssize_t size = recv(descriptor_, &buffer.at(kept), buffer.size() - kept, MSG_DONTWAIT);
  require(size >= 0, "recv");
  if (size == 0) throw std::runtime_error("the server dropped a socket");

  std::span<char> bytes = std::span(buffer).first(kept + static_cast<std::size_t>(size));
  if (stage_ < Stage::awaiting_greeting) take_response(bytes);
  while (const std::optional<Message> message = stage_ < Stage::awaiting_greeting ? std::nullopt : take_frame(bytes)) {
    if (message->opcode == Opcode::close) throw std::runtime_error("the server closed a socket");
    if (message->opcode == Opcode::ping) {
      write({Opcode::pong, message->payload});
    } else if (News news = dialect_->read(message->payload); news.kind == News::Kind::greeting) {
      send(dialect_->greeting());
      stage_ = Stage::open;
    } else {
      news.bytes = message->payload.size();
      on_news(news);
    }
  }
  partial_.assign(bytes.begin(), bytes.end());
}

void Link::upgrade(Upgrade upgrade) {
  write(
      fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGlja2hhbGwgYmVuY2ggIQ==\r\n{}\r\n",
                  upgrade.path, upgrade.headers));
  upgrade_ = std::move(upgrade);
  stage_ = Stage::upgrading;
}

void Link::take_response(std::span<char>& bytes) {
  const std::string_view text(bytes.data(), bytes.size());
  constexpr std::string_view end_of_head = "\r\n\r\n";
  const std::size_t head = text.find(end_of_head);
  if (head == std::string_view::npos) return;
  if (stage_ == Stage::entering && text.starts_with("HTTP/1.1 20")) {
    if (!text.ends_with('}')) return;
    upgrade(dialect_->upgrade(text));
    bytes = {};
  } else if (text.starts_with("HTTP/1.1 101")) {
    stage_ = dialect_->greeting().empty() ? Stage::open : Stage::awaiting_greeting;
    bytes = bytes.subspan(head + end_of_head.size());
  } else {
    throw std::runtime_error(fmt::format("the server answered {}", text));
  }
}

void Link::write(Message message) const {
  static std::string frame;
  write_frame(frame, Sender::client, message);
  write(frame);
}

void Link::write(std::string_view bytes) const {
  require(::send(descriptor_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL) == std::ssize(bytes), "send");
}

}  // namespace tickhall::bench
