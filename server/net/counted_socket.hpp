#pragma once

#include <utility>

#include "net/asio_types.hpp"

namespace tickhall::net {

/// Beast skips empty frames without a word, for as long as they come. Beneath it, this counts its reads, and closes
/// once there are too many that nobody has heard of.
class CountedSocket : public TcpSocket {
 public:
  explicit CountedSocket(TcpSocket socket) : TcpSocket(std::move(socket)) {}

  template <typename Buffers, typename Handler>
  auto async_read_some(const Buffers& buffers, Handler&& handler) {
    if (++reads_ > most_reads_) cut();
    return TcpSocket::async_read_some(buffers, std::forward<Handler>(handler));
  }

  /// The reads since the last call.
  int take_reads() { return std::exchange(reads_, 0); }

  /// For what is still on its way when the socket begins to close: a few megabytes.
  void allow_last_reads() { most_reads_ = 4096; }

  void cut() {
    boost::system::error_code ignored;
    ignored = close(ignored);
  }

 private:
  int reads_ = 0;
  /// Enough for the longest control frame to come a byte at a time.
  int most_reads_ = 256;
};

}  // namespace tickhall::net
