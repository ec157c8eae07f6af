#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "http/router.hpp"
#include "net/asio_types.hpp"
#include "net/connection_limits.hpp"
#include "sockets/socket_handler.hpp"

namespace tickhall::net {

/// Who asks for a WebSocket.
struct SocketCaller {
  std::optional<Login> login;
  LoginId projector;
  /// They have a match to go back to.
  bool seated = false;
};

/// What all the connections of a server share.
struct HttpServices {
  const http::Settings* settings = nullptr;
  const http::Router* router = nullptr;
  ConnectionLimits* limits = nullptr;
  std::function<Workers&(http::Pool)> pool;
  /// Runs on the pool for lookups, and may throw a Refusal.
  std::function<SocketCaller(const http::Request&)> identify;
  /// The same. Under --access members it comes before every route that is not open to strangers.
  std::function<void(const http::Request&)> refuse_stranger;
  const std::atomic<bool>* stopping = nullptr;
};

/// Answers requests until the socket closes or becomes a WebSocket. Call it on the shard of `handler`.
void serve_http(TcpSocket socket, const HttpServices& services, sockets::SocketHandler& handler);

}  // namespace tickhall::net
