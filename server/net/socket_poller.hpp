#pragma once

#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/intrusive/list.hpp>

#include "net/asio_types.hpp"
#include "net/polled_socket.hpp"

namespace tickhall::net {

/// Tells the WebSockets of one shard when bytes have come. It lies inside Asio's event loop as one descriptor.
class SocketPoller final : public boost::asio::execution_context::service {
 public:
  static inline boost::asio::execution_context::id id;

  explicit SocketPoller(boost::asio::io_context& context);

  /// Until the socket is closed.
  void add(PolledSocket& socket);

 private:
  void shutdown() override;
  void wait_for_more(bool gather);
  void tell_sockets();

  int epoll_;
  /// A second epoll that holds only the first, so that the first can be muted. Asio would have to take it out and put
  /// it back, at which the kernel walks all its sockets.
  boost::asio::posix::basic_stream_descriptor<Executor> waker_;
  Timer timer_;
  bool gathering_ = false;
  boost::intrusive::list<PolledSocket, boost::intrusive::constant_time_size<false>> sockets_;
};

}  // namespace tickhall::net
