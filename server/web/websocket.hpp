#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <optional>

#include "accounts/players.hpp"
#include "web/connections.hpp"

namespace tickhall::web {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Completes the handshake, and connects the socket to the switchboard until it closes.
void serve_websocket(TcpSocket socket, const BeastRequest& upgrade, Switchboard& switchboard,
                     const std::optional<accounts::Login>& login);

}  // namespace tickhall::web
