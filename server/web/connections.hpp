#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tickhall::web {

struct Site;
class SocketHandler;

// Naming the executor spares every read and write the type erasure of Asio's default one.
using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
using Timer = boost::asio::steady_timer::rebind_executor<Executor>::other;

/// Answers requests until the socket closes or becomes a WebSocket. Call it on the shard of `handler`.
void serve_http(TcpSocket socket, Site& site, SocketHandler& handler);

}  // namespace tickhall::web
