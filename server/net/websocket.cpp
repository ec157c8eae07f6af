#include "net/websocket.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/ordered_socket.hpp"
#include "net/outbox.hpp"
#include "net/short_text.hpp"
#include "net/throttle.hpp"
#include "protocol/messages/limits.hpp"
#include "sockets/socket_handler.hpp"
#include "support/prefetch.hpp"

namespace tickhall::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using boost::system::error_code;
using sockets::CloseCode;
using sockets::SocketHandler;

/// A socket is pinged this often, well inside the minute after which proxies cut a quiet one. If it stays silent or
/// does not read until the next time, it is dropped.
constexpr std::chrono::seconds check_interval(20);
constexpr std::chrono::seconds closing_time(5);
/// A little over what one read from the network costs, with the worst that its 1,536 bytes can hold.
constexpr std::chrono::microseconds cost_of_a_read(30);
constexpr int controls_a_second = 120;
constexpr Rate control_rate{.burst = 300, .interval = Clock::duration(std::chrono::seconds(1)) / controls_a_second};

class WebSocket final : public sockets::Socket, public Shortcut, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(TcpSocket socket, SocketHandler& handler, std::vector<Permit> permits, std::chrono::seconds timeout)
      : handler_(&handler),
        stream_(std::move(socket), this),
        timer_(stream_.get_executor()),
        pause_(stream_.get_executor()),
        permits_(std::move(permits)),
        timeout_(timeout) {}

  void accept(const BeastRequest& upgrade, const std::optional<Login>& login, const LoginId& projector) {
    stream_.read_message_max(0);  // on_read has the limit, because Beast would close without saying why.
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { on_control_frame(); });
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(beast::http::field::server, "Tickhall"); }));
    check_after(check_interval);
    stream_.async_accept(upgrade, [self = shared_from_this(), login, projector](error_code error) {
      if (error) return self->drop();
      self->client_ = &self->handler_->connect(self, login, projector);
      self->id_ = self->client_->id;
      self->read();
    });
  }

  void send(protocol::Encoded message) override {
    if (closing_) return;
    if (!writing_) return write(message);
    outbox_.add(std::move(message));
    write_or_wait();
  }

  void send_frame(const std::string& key, protocol::Encoded frame) override {
    if (closing_) return;
    if (!writing_) return write(frame);
    if (outbox_.add_frame(key, std::move(frame))) ++handler_->counts().dropped_frames;
    write_or_wait();
  }

  void charge(std::chrono::nanoseconds work) override { throttle_.charge(work, Clock::now()); }

  void prefetch_parts() const override { prefetch(socket_, sizeof(OrderedSocket)); }

  void close(const Refusal& reason, CloseCode code) override {
    if (closing_) return;
    send(protocol::encode(reason));
    if (std::exchange(closing_, true)) return;  // That message overflowed the outbox.
    close_code_ = code;
    check_after(closing_time);
    socket_->allow_last_reads();
    pause_.cancel();
    // The seat is free at once, unless the whole server is stopping, which waits for its sockets to close.
    if (code != CloseCode::going_away) disconnect_soon();
    write_or_wait();
  }

  void unthrottle() override {
    throttled_ = false;
    pause_.cancel();
  }

 private:
  /// Reads the usual message itself, because Beast's way to one touches much memory that is not in the cache.
  bool take_bytes(std::span<const char> bytes, std::size_t wanted) override {
    // Beast asks for a whole buffer only when it holds no part of a frame's header.
    constexpr std::size_t beasts_buffer = 1536;
    if (closing_ || wanted != beasts_buffer || client_ == nullptr) return false;
    prefetch(client_, sizeof(*client_));
    if (!stream_.is_message_done()) return false;
    const Clock::time_point now = Clock::now();
    if (throttle_.wait(now) > Clock::duration::zero()) return false;
    ShortText text;
    const std::optional<std::string_view> message = read_short_text(bytes, text);
    if (!message) return false;
    heard_ = true;
    throttle_.charge(cost_of_a_read, now);
    throttle_.count_message(now);
    handler_->receive(*client_, *message);
    return true;
  }

  void read() {
    constexpr std::size_t most_at_once = 4096;
    stream_.async_read_some(incoming_, most_at_once,
                            [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error) return drop();
    const Clock::time_point now = Clock::now();
    note_heard(now);
    if (incoming_.size() > most_message_bytes) refuse_as_too_large();
    if (closing_) {
      incoming_.clear();
    } else if (stream_.is_message_done()) {
      message_began_.reset();
      throttle_.count_message(now);
      pass_on_message();
    } else {
      if (!message_began_) message_began_ = now;
      refuse_if_too_slow(now);
    }
    read_in_turn();
  }

  void read_in_turn() {
    const Clock::duration wait = throttle_.wait(Clock::now());
    if (closing_ || !throttled_ || wait <= Clock::duration::zero()) return read();
    ++handler_->counts().pauses;
    paused_ = true;
    if (message_began_) *message_began_ += wait;
    pause_.expires_after(wait);
    pause_.async_wait([self = shared_from_this()](error_code) {
      self->paused_ = false;
      self->heard_ = true;
      self->read_in_turn();
    });
  }

  /// Returns how many reads it took.
  int note_heard(Clock::time_point now) {
    heard_ = true;
    const int reads = closing_ ? 0 : socket_->take_reads();
    throttle_.charge(reads * cost_of_a_read, now);
    return reads;
  }

  /// Beast reads on by itself after a ping or a pong, so a flood of them cannot be throttled, only refused.
  void on_control_frame() {
    const Clock::time_point now = Clock::now();
    // Many reads for one control frame mean that empty frames came before it, which only a flood sends. A poor
    // connection can cause a few, so those count only against a socket that is over its share.
    constexpr int most_reads = 16;
    const int reads = note_heard(now);
    const bool padded = reads > most_reads || (reads > 2 && throttle_.wait(now) > Clock::duration::zero());
    const bool too_many = controls_.take(control_rate, now) > Clock::duration::zero();
    if (closing_ || !(too_many || padded)) return;
    asio::post(stream_.get_executor(), [self = shared_from_this()] {
      self->close({errors::rate_limited, messages::too_many_pings({.rate = controls_a_second})}, CloseCode::policy);
    });
  }

  void pass_on_message() {
    if (stream_.got_text()) {
      handler_->receive(*client_, {static_cast<const char*>(incoming_.cdata().data()), incoming_.size()});
    } else {
      handler_->receive_binary(*client_);
    }
    incoming_.clear();
    constexpr std::size_t largest_kept = 2048;
    if (incoming_.capacity() > largest_kept) incoming_.shrink_to_fit();
  }

  void refuse_as_too_large() {
    close({errors::too_large, messages::message_too_large({.kibibytes = most_message_bytes / 1024})},
          CloseCode::too_large);
  }

  void refuse_if_too_slow(Clock::time_point now) {
    if (!message_began_ || now - *message_began_ <= timeout_) return;
    close({errors::too_slow, messages::message_too_slow({.seconds = timeout_.count()})}, CloseCode::policy);
  }

  void write(const protocol::Encoded& message) {
    ++handler_->counts().sent;
    socket_->write_text(message);
    writing_ = socket_->backed_up();
    if (!writing_) return;
    socket_->async_drain([self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
  }

  /// Messages wait in the outbox and not in the OrderedSocket, so that a frame can still be replaced.
  void write_or_wait() {
    if (outbox_.overflowing()) return cut_off();
    while (!writing_) {
      const protocol::Encoded message = outbox_.take();
      if (!message) return close_if_wanted();
      write(message);
    }
  }

  void close_if_wanted() {
    if (const std::optional<CloseCode> code = std::exchange(close_code_, std::nullopt)) {
      stream_.async_close(static_cast<std::uint16_t>(*code), [self = shared_from_this()](error_code) { self->drop(); });
    }
  }

  void on_written(error_code error) {
    writing_ = false;
    stuck_ = false;
    if (error) return drop();
    write_or_wait();
  }

  void check_after(std::chrono::seconds interval) {
    // Waking the shard costs more than a ping, so the time is rounded and many sockets are checked together.
    using Half = std::chrono::duration<Clock::rep, std::ratio<1, 2>>;
    timer_.expires_at(std::chrono::round<Half>(Clock::now() + interval));
    timer_.async_wait([self = shared_from_this()](error_code error) {
      // A wait that had ended already is not cancelled by setting the timer anew.
      if (!error && self->timer_.expiry() <= Clock::now()) self->on_check();
    });
  }

  /// Beast's own idle timer is reset by every read, and misses a peer that sends but never reads.
  void on_check() {
    if (closing_ || !stream_.is_open()) return drop();
    if (stuck_ || !(heard_ || paused_)) return cut_off();
    stuck_ = writing_;
    heard_ = false;
    if (!std::exchange(ping_on_its_way_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->ping_on_its_way_ = false; });
    }
    check_after(check_interval);
    refuse_if_too_slow(Clock::now());
  }

  void cut_off() {
    ++handler_->counts().cut;
    drop();
  }

  void drop() {
    closing_ = true;
    close_code_.reset();
    outbox_ = {};
    timer_.cancel();
    pause_.cancel();
    permits_.clear();
    socket_->cut();
    disconnect_soon();
  }

  /// Not at once, since the shard may be in the middle of sending to this socket.
  void disconnect_soon() {
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->handler_->disconnect(self->id_); });
  }

  bool closing_ = false;
  /// The network has not taken all of the last message yet. Only then does anything wait in the outbox.
  bool writing_ = false;
  bool heard_ = true;
  SocketHandler* handler_;
  /// From the handshake until it is closing.
  SocketHandler::Client* client_ = nullptr;
  Throttle throttle_;
  websocket::stream<OrderedSocket, false> stream_;
  OrderedSocket* socket_ = &stream_.next_layer();
  Timer timer_;
  Timer pause_;
  std::vector<Permit> permits_;
  std::chrono::seconds timeout_;
  Allowance controls_;
  /// Set while only a part of a message has come.
  std::optional<Clock::time_point> message_began_;
  matches::ViewerId id_;
  beast::flat_buffer incoming_;
  Outbox outbox_;
  /// To send once the outbox is empty.
  std::optional<CloseCode> close_code_;
  bool throttled_ = true;
  bool paused_ = false;
  bool ping_on_its_way_ = false;
  /// The same write was under way at the last check.
  bool stuck_ = false;
};

}  // namespace

void serve_websocket(TcpSocket socket, const BeastRequest& upgrade, SocketHandler& handler, SocketTerms terms) {
  std::make_shared<WebSocket>(std::move(socket), handler, std::move(terms.permits), terms.timeout)
      ->accept(upgrade, terms.login, terms.projector);
}

}  // namespace tickhall::net
