#pragma once

#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/intrusive/list_hook.hpp>
#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "net/asio_types.hpp"
#include "support/interface.hpp"

namespace tickhall::net {

/// Is offered what has just arrived, before Beast is.
class Shortcut : public Interface {
 public:
  /// True if it has dealt with all of them. `wanted` is the size of the read that waits.
  virtual bool take_bytes(std::span<const char> bytes, std::size_t wanted) = 0;
};

/// The TCP socket beneath Beast. It waits for bytes in the shard's SocketPoller and not in Asio, which follows every
/// read with another that finds nothing.
///
/// Beast skips empty frames without calling back, for as long as they come. So this counts its reads, and closes if
/// there are too many between two calls of take_reads().
class PolledSocket
    : public boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  using executor_type = Executor;

  explicit PolledSocket(TcpSocket socket, Shortcut* shortcut = nullptr);
  ~PolledSocket();
  PolledSocket(const PolledSocket&) = delete;
  PolledSocket& operator=(const PolledSocket&) = delete;

  Executor get_executor() { return socket_.get_executor(); }
  [[nodiscard]] int descriptor() { return descriptor_ >= 0 ? descriptor_ : socket_.native_handle(); }

  /// For what is rare: waiting for room to write, and closing in order.
  TcpSocket& for_asio();

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    // Shared, since std::function must be able to copy it.
    auto shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    begin_read(boost::beast::buffers_front(buffers),
               [shared](boost::system::error_code error, std::size_t size) { std::move (*shared)(error, size); });
  }

  /// The reads since the last call.
  int take_reads() { return std::exchange(reads_, 0); }

  /// For what is still on its way when the socket begins to close: a few megabytes.
  void allow_last_reads() { most_reads_ = 4096; }

  void cut();

  // For the SocketPoller.
  void on_bytes(bool ended);
  void forget_read() { std::exchange(reader_, nullptr); }

 private:
  using Reader = std::function<void(boost::system::error_code, std::size_t)>;

  struct Received {
    boost::system::error_code error;
    std::size_t size = 0;
  };

  void begin_read(boost::asio::mutable_buffer buffer, Reader reader);
  Received receive(boost::asio::mutable_buffer buffer);
  void end_read_soon(const Received& received);

  /// Negative once Asio has it back.
  int descriptor_;
  int reads_ = 0;
  /// Enough for the longest control frame to come a byte at a time.
  int most_reads_ = 256;
  /// The poller reports each arrival only once, so this remembers that bytes, or their end, may be waiting.
  bool readable_ = false;
  bool ended_ = false;
  Shortcut* shortcut_;
  boost::asio::mutable_buffer buffer_;
  Reader reader_;
  TcpSocket socket_;
};

}  // namespace tickhall::net
