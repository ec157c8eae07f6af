#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <optional>
#include <vector>

#include "accounts/logins.hpp"
#include "support/quota.hpp"
#include "web/connections.hpp"

namespace tickhall::web {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

struct SocketTerms {
  std::optional<accounts::Login> login;
  /// Kept until it closes.
  std::vector<Permit> permits;
  /// For one message to arrive.
  std::chrono::seconds timeout{};
};

/// Completes the handshake, and connects the socket to the handler until it closes.
void serve_websocket(TcpSocket socket, const BeastRequest& upgrade, SocketHandler& handler, SocketTerms terms);

}  // namespace tickhall::web
