#pragma once

#include <optional>
#include <vector>

#include "net/asio_types.hpp"
#include "net/beast_messages.hpp"
#include "sockets/socket_handler.hpp"
#include "support/quota.hpp"

namespace tickhall::net {

struct SocketTerms {
  std::optional<Login> login;
  /// The id of its projector link, or empty.
  LoginId projector;
  /// Kept until it closes.
  std::vector<Permit> permits;
  /// For one message to arrive.
  std::chrono::seconds timeout{};
};

/// Completes the handshake, and connects the socket to the handler until it closes.
void serve_websocket(TcpSocket socket, const BeastRequest& upgrade, sockets::SocketHandler& handler, SocketTerms terms);

}  // namespace tickhall::net
