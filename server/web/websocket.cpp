#include "web/websocket.hpp"

#include <fmt/core.h>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "web/outbox.hpp"
#include "web/switchboard.hpp"

namespace tickhall::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using boost::system::error_code;

/// A socket is pinged this often, well inside the minute after which proxies cut a quiet one. If it stays silent or
/// does not read until the next time, it is dropped.
constexpr std::chrono::seconds watch_interval(20);
constexpr std::chrono::seconds closing_time(5);

class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(TcpSocket socket, Switchboard& switchboard)
      : stream_(std::move(socket)), timer_(stream_.get_executor()), switchboard_(&switchboard) {}

  void accept(const BeastRequest& upgrade, const std::optional<accounts::Login>& login) {
    stream_.read_message_max(0);  // on_read has the limit, because Beast would close without saying why.
    stream_.auto_fragment(false);
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { heard_ = true; });
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(beast::http::field::server, "Tickhall"); }));
    watch(watch_interval);
    stream_.async_accept(upgrade, [self = shared_from_this(), login](error_code error) {
      if (error) return self->drop();
      self->id_ = self->switchboard_->connect(self, login);
      self->read();
    });
  }

  void send(protocol::Encoded message) override {
    if (closing_) return;
    outbox_.add(std::move(message));
    write_or_wait();
  }

  void send_frame(const MatchId& match, protocol::Encoded frame) override {
    if (closing_) return;
    outbox_.add_frame(match, std::move(frame));
    write_or_wait();
  }

  void close(CloseCode code) override {
    if (std::exchange(closing_, true)) return;
    close_code_ = code;
    watch(closing_time);
    // The seat is free at once, unless the whole server is stopping, which waits for its sockets to close.
    if (code != CloseCode::going_away) disconnect_soon();
    write_or_wait();
  }

 private:
  void read() {
    constexpr std::size_t most_at_once = 4096;
    stream_.async_read_some(incoming_, most_at_once,
                            [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error) return drop();
    heard_ = true;
    if (incoming_.size() > max_message_bytes) refuse_as_too_large();
    if (closing_) {
      incoming_.clear();
    } else if (stream_.is_message_done()) {
      pass_on_message();
    }
    read();
  }

  void pass_on_message() {
    if (stream_.got_text()) {
      switchboard_->hear(id_, {static_cast<const char*>(incoming_.cdata().data()), incoming_.size()});
    } else {
      switchboard_->hear_binary(id_);
    }
    incoming_.clear();
    constexpr std::size_t largest_kept = 2048;
    if (incoming_.capacity() > largest_kept) incoming_.shrink_to_fit();
  }

  void refuse_as_too_large() {
    send(protocol::encode(
        Refusal(errors::too_large, fmt::format("A message may be {} KiB at most.", max_message_bytes / 1024))));
    close(CloseCode::too_large);
  }

  /// Beast allows one write at a time.
  void write_or_wait() {
    if (outbox_.overflowing()) return drop();
    if (writing_) return;
    writing_ = outbox_.take();
    if (writing_) {
      stream_.async_write(asio::buffer(*writing_),
                          [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
    } else if (const std::optional<CloseCode> code = std::exchange(close_code_, std::nullopt)) {
      stream_.async_close(static_cast<std::uint16_t>(*code), [self = shared_from_this()](error_code) { self->drop(); });
    }
  }

  void on_written(error_code error) {
    writing_ = nullptr;
    stuck_ = false;
    if (error) return drop();
    write_or_wait();
  }

  void watch(std::chrono::seconds interval) {
    timer_.expires_after(interval);
    timer_.async_wait([self = shared_from_this()](error_code error) {
      if (!error) self->on_watch();
    });
  }

  /// Beast's own idle timer is reset by every read, and misses a peer that sends but never reads.
  void on_watch() {
    if (closing_ || stuck_ || !stream_.is_open() || !heard_) return drop();
    stuck_ = writing_ != nullptr;
    heard_ = false;
    if (!std::exchange(ping_on_its_way_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->ping_on_its_way_ = false; });
    }
    watch(watch_interval);
  }

  void drop() {
    closing_ = true;
    close_code_.reset();
    outbox_ = {};
    timer_.cancel();
    beast::close_socket(stream_.next_layer());
    disconnect_soon();
  }

  /// Not at once, since the shard may be in the middle of sending to this socket.
  void disconnect_soon() {
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->switchboard_->disconnect(self->id_); });
  }

  websocket::stream<TcpSocket, false> stream_;
  Timer timer_;
  Switchboard* switchboard_;
  matches::ViewerId id_;
  beast::flat_buffer incoming_;
  Outbox outbox_;
  protocol::Encoded writing_;
  /// To send once the outbox is empty.
  std::optional<CloseCode> close_code_;
  bool closing_ = false;
  bool heard_ = true;
  bool ping_on_its_way_ = false;
  /// The same write was under way at the last watch.
  bool stuck_ = false;
};

}  // namespace

void serve_websocket(TcpSocket socket, const BeastRequest& upgrade, Switchboard& switchboard,
                     const std::optional<accounts::Login>& login) {
  std::make_shared<WebSocket>(std::move(socket), switchboard)->accept(upgrade, login);
}

}  // namespace tickhall::web
