#pragma once

#include <boost/asio/compose.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <cstdint>
#include <list>

#include "net/polled_socket.hpp"
#include "protocol/server_message.hpp"

namespace tickhall::net {

/// The socket that Beast writes to. Messages are written straight to it, which costs less than Beast's own write.
/// Beast still writes the handshake, pings, pongs and the close. All writes go whole into one queue, so that none can
/// land inside another.
class OrderedSocket : public PolledSocket {
 public:
  using PolledSocket::PolledSocket;

  /// What the network does not take at once waits for async_drain(). Nothing is written after a close frame.
  void write_text(const protocol::Encoded& text);

  [[nodiscard]] bool backed_up() const { return !backlog_.empty(); }

  /// Ends once all that has been written so far is out. Several may be under way.
  template <typename Handler>
  auto async_drain(Handler&& handler) {
    return drain(0, std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  auto async_write_some(const Buffers& buffers, Handler&& handler) {
    write_for_beast(boost::beast::buffers_to_string(buffers));
    return drain(boost::asio::buffer_size(buffers), std::forward<Handler>(handler));
  }

 private:
  struct Piece {
    protocol::Encoded bytes;
    std::size_t written = 0;
  };

  template <typename Handler>
  auto drain(std::size_t size, Handler&& handler) {
    using boost::system::error_code;
    auto step = [this, size, until = pieces_out_ + backlog_.size(), begun = false](auto& self,
                                                                                   error_code error = {}) mutable {
      if (!error) error = flush();
      const bool done = error || pieces_out_ >= until;
      const bool first = !std::exchange(begun, true);
      if (!done) return for_asio().async_wait(TcpSocket::wait_write, std::move(self));
      if (first) return boost::asio::post(get_executor(), std::move(self));  // Asio's rule: never from within the call.
      self.complete(error, size);
    };
    return boost::asio::async_compose<Handler, void(error_code, std::size_t)>(std::move(step), handler, get_executor());
  }

  void write_for_beast(std::string bytes);
  boost::system::error_code flush();

  std::list<Piece> backlog_;
  std::uint64_t pieces_out_ = 0;
  bool close_written_ = false;
};

inline void beast_close_socket(OrderedSocket& socket) {
  socket.cut();
}

template <typename Handler>
void async_teardown(boost::beast::role_type role, OrderedSocket& socket, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, socket.for_asio(), std::forward<Handler>(handler));
}

}  // namespace tickhall::net
