#include "net/http_connection.hpp"

#include <poll.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/stream_traits.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <limits>
#include <utility>

#include "http/compression.hpp"
#include "http/faults.hpp"
#include "net/beast_messages.hpp"
#include "net/coroutines.hpp"
#include "net/websocket.hpp"
#include "protocol/messages/limits.hpp"
#include "protocol/messages/requests.hpp"

namespace tickhall::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using boost::system::error_code;

constexpr std::uint32_t most_header_bytes = 32 * 1024;
constexpr std::chrono::seconds lingering_time(2);
/// A proxy that sends a request just as its idle connection is closed answers 502, so it must be the one to close.
/// Caddy keeps one for two minutes, and some load balancers for ten.
constexpr std::chrono::seconds proxy_idle_time = std::chrono::minutes(15);
/// A body or a response gets a second more for each so many bytes. A phone sends far more slowly than it receives.
constexpr std::size_t slowest_body_rate = std::size_t{4} * 1024;
constexpr std::size_t slowest_response_rate = std::size_t{32} * 1024;
constexpr std::size_t bulky_response_bytes = std::size_t{1024} * 1024;

/// The sender has gone, so there is nobody to answer.
struct Disconnected : std::exception {};

/// What lasts for one request.
struct Exchange {
  beast::http::request_parser<beast::http::string_body> parser;
  http::Request request;
  Permit forwarded_permit;
  Permit bulk_permit;
  bool keep_alive = false;
};

class HttpConnection final : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, const http::Address& peer, const HttpServices& services,
                 sockets::SocketHandler& handler)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        peer_(peer),
        services_(&services),
        handler_(&handler) {}

  /// A connection over a cap is let in for one request, to be told why. False if too many such refusals are under way.
  bool admit() {
    try {
      connection_permit_ = services_->limits->admit_connection();
      address_permit_ = services_->limits->admit_peer(peer_);
    } catch (const Refusal&) {
      connection_permit_ = services_->limits->admit_to_refuse(peer_);
      over_cap_ = std::current_exception();
    }
    return connection_permit_ != nullptr;
  }

  Awaitable<> serve() {
    for (bool open = true; open;) {
      if (buffer_.size() == 0) {
        close_after(idle_time());
        const auto [error] = co_await socket_.async_wait(TcpSocket::wait_read, with_error);
        if (error) co_return;
      }
      open = co_await serve_request();
    }
  }

 private:
  /// False if no other request may follow on this connection.
  Awaitable<bool> serve_request() {
    Exchange exchange;
    http::Request& request = exchange.request;
    http::Response response;
    try {
      co_await read_header(exchange);
      request = without_body(exchange.parser.get(), peer_, *services_->settings);
      const http::Route& route = services_->router->find(request);
      if (over_cap_ && !route.even_when_full) std::rethrow_exception(over_cap_);
      exchange.forwarded_permit = services_->limits->admit_forwarded(request);
      co_await read_body(exchange, route.most_body_bytes);

      if (*services_->stopping) throw sockets::server_is_stopping();
      const bool for_socket = is_for_socket(request);
      if (for_socket || request.method != "GET") check_origin(request, *services_->settings);
      if (for_socket) {
        co_await upgrade(exchange);
        co_return false;
      }
      const bool for_members = services_->settings->access == http::Access::members && !route.open_to_strangers;
      if (for_members) {
        const Task refuse_stranger = [&] { services_->refuse_stranger(request); };
        co_await run_or_refuse(http::Pool::lookups, refuse_stranger);
      }
      response = co_await answer(route, request);
      if (for_members) response.headers.emplace_back("Cache-Control", "private");
      if (response.body.size() > bulky_response_bytes && !exchange.bulk_permit) {
        exchange.bulk_permit = services_->limits->admit_bulk(request);
      }
    } catch (const Disconnected&) {
      co_return false;
    } catch (const std::exception&) {
      response = http::response_for(std::current_exception());
    }

    add_security_headers(response, *services_->settings);
    BeastResponse message = beast_response(std::move(response), exchange.parser.get(), exchange.keep_alive);
    close_after(transfer_time(message.body().size(), slowest_response_rate));
    const auto [error, written] = co_await beast::http::async_write(socket_, message, with_error);
    if (error) co_return false;
    if (exchange.keep_alive) co_return true;
    exchange.forwarded_permit = exchange.bulk_permit = nullptr;
    co_await discard_the_rest();
    co_return false;
  }

  /// Beast's own limit counts only the lines that it has not parsed yet, so it misses a header that comes in pieces.
  Awaitable<> read_header(Exchange& exchange) {
    constexpr std::size_t most_at_once = 4096;
    exchange.parser.header_limit(most_header_bytes);
    exchange.parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the route is known.
    stop_reading_after(header_time());
    for (std::size_t parsed = 0;;) {
      error_code error = beast::http::error::need_more;
      const std::size_t taken = buffer_.size() > 0 ? exchange.parser.put(buffer_.data(), error) : 0;
      buffer_.consume(taken);
      parsed += taken;
      const bool unfinished = error == beast::http::error::need_more;
      if (parsed + (unfinished ? buffer_.size() : 0) > most_header_bytes) fail(beast::http::error::header_limit);
      if (!error) co_return;
      if (!unfinished) fail(error);

      const auto [fault, size] = co_await socket_.async_read_some(buffer_.prepare(most_at_once), with_error);
      if (fault) fail(fault);
      buffer_.commit(size);
    }
  }

  Awaitable<> read_body(Exchange& exchange, std::size_t limit) {
    auto& parser = exchange.parser;
    const std::size_t expected = parser.chunked() ? limit : parser.content_length().value_or(0);
    if (expected > limit) throw body_too_large(limit);
    if (expected > most_message_bytes) exchange.bulk_permit = services_->limits->admit_bulk(exchange.request);
    stop_reading_after(over_cap_ ? lingering_time : transfer_time(expected, slowest_body_rate));
    parser.body_limit(limit);
    if (expected > 0 && awaits_continue(parser.get())) {
      static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      const auto [error, written] = co_await asio::async_write(socket_, asio::buffer(go_on), with_error);
      if (error) throw Disconnected();
    }

    const auto [error, size] = co_await beast::http::async_read(socket_, buffer_, parser, with_error);
    if (error == beast::http::error::body_limit) throw body_too_large(limit);
    if (error) fail(error);
    deadline_.expires_at(Clock::time_point::max());
    exchange.keep_alive = parser.get().keep_alive() && !over_cap_ && !timed_out_;
    exchange.request.body = std::move(parser.get().body());
  }

  Awaitable<http::Response> answer(const http::Route& route, const http::Request& request) {
    if (route.check) route.check(request);
    if (route.limit != nullptr) http::Attempt(request).count(*route.limit);
    if (route.pool == http::Pool::none) co_return route.handler(request);

    http::Response response;
    const Task handle = [&] { response = compressed_if_public(request, route.handler(request)); };
    const bool ran = co_await run_on(services_->pool(route.pool), handle);
    if (!ran && !route.when_busy) throw too_busy();
    if (!ran) response = route.when_busy(request);

    const Task take_turn = [&] {
      response = compressed_if_public(request, std::exchange(response.next_turn, nullptr)());
    };
    for (std::size_t turns_had = 1; response.next_turn; ++turns_had) {
      if (has_hung_up()) throw Disconnected();
      co_await run_or_refuse(route.pool, take_turn, turns_had);
    }
    co_return response;
  }

  Awaitable<> run_or_refuse(http::Pool pool, const Task& task, std::size_t turns_had = 0) {
    const bool ran = co_await run_on(services_->pool(pool), task, turns_had);
    if (!ran) throw too_busy();
  }

  bool has_hung_up() {
    pollfd watched{.fd = socket_.native_handle(), .events = POLLRDHUP};
    return poll(&watched, 1, 0) > 0;
  }

  Awaitable<> upgrade(Exchange& exchange) {
    SocketCaller caller;
    const Task identify = [&] { caller = services_->identify(exchange.request); };
    co_await run_or_refuse(http::Pool::lookups, identify);
    Permit permit = services_->limits->admit_socket(caller.seated ? caller.login->player.id : "");
    // Only now, since the page sends a plain request to learn why its socket was refused.
    if (!beast::websocket::is_upgrade(exchange.parser.get())) {
      throw Refusal(errors::bad_request, messages::upgrade_required());
    }
    Permit address_permit = std::move(address_permit_ ? address_permit_ : exchange.forwarded_permit);
    serve_websocket(
        std::move(socket_), exchange.parser.get(), *handler_,
        {caller.login, caller.projector, {std::move(permit), std::move(address_permit)}, services_->settings->timeout});
  }

  /// Closing on unread bytes would reset the connection, and the client might never see why it was refused.
  Awaitable<> discard_the_rest() {
    error_code error;
    error = socket_.shutdown(asio::socket_base::shutdown_send, error);
    close_after(lingering_time);
    buffer_.clear();
    while (!error) {
      const auto [fault, size] = co_await socket_.async_read_some(buffer_.prepare(most_header_bytes), with_error);
      error = fault;
    }
  }

  static Refusal body_too_large(std::size_t limit) {
    return {errors::too_large, messages::body_too_large({.kibibytes = limit / 1024})};
  }

  /// Throws why a request could not be read.
  [[noreturn]] void fail(error_code error) const {
    using Error = beast::http::error;
    if (timed_out_) {
      throw Refusal(errors::too_slow, messages::request_too_slow(
                                          {.seconds = header_time().count(), .kibibytes = slowest_body_rate / 1024}));
    }
    if (error == Error::header_limit || error == Error::buffer_overflow) {
      throw Refusal(errors::too_large, messages::headers_too_large({.kibibytes = most_header_bytes / 1024}));
    }
    const bool of_http = error.category() == make_error_code(Error::end_of_stream).category();
    if (!of_http || error == Error::end_of_stream || error == Error::partial_message) throw Disconnected();
    throw Refusal(errors::bad_request, messages::bad_http({.fault = error.message()}));
  }

  [[nodiscard]] std::chrono::seconds idle_time() const {
    const bool of_proxy = !over_cap_ && contains(services_->settings->trusted_proxies, peer_);
    return of_proxy ? std::max(proxy_idle_time, header_time()) : header_time();
  }

  [[nodiscard]] std::chrono::seconds header_time() const {
    return over_cap_ ? lingering_time : services_->settings->timeout;
  }

  [[nodiscard]] std::chrono::seconds transfer_time(std::size_t bytes, std::size_t rate) const {
    return services_->settings->timeout + std::chrono::seconds(bytes / rate);
  }

  void close_after(std::chrono::seconds time) {
    after(time, [](HttpConnection& self) { beast::close_socket(self.socket_); });
  }

  /// The read under way then ends as if the sender had gone, and the sender can still be told why.
  void stop_reading_after(std::chrono::seconds time) {
    after(time, [](HttpConnection& self) {
      self.timed_out_ = true;
      error_code ignored;
      ignored = self.socket_.shutdown(asio::socket_base::shutdown_receive, ignored);
      self.close_after(lingering_time);
    });
  }

  void after(std::chrono::seconds time, void (*act)(HttpConnection&)) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this(), act](error_code error) {
      // A wait that had ended already is not cancelled by setting the timer anew.
      if (const auto self = weak.lock(); self && !error && self->deadline_.expiry() <= Clock::now()) act(*self);
    });
  }

  TcpSocket socket_;
  Timer deadline_;
  http::Address peer_;
  const HttpServices* services_;
  sockets::SocketHandler* handler_;
  /// Beast's own limits leave out the lines between a body's chunks.
  beast::flat_buffer buffer_{std::size_t{2} * most_header_bytes};
  bool timed_out_ = false;
  /// The Refusal for its one request, if it is over a cap.
  std::exception_ptr over_cap_;
  Permit connection_permit_;
  Permit address_permit_;
};

}  // namespace

void serve_http(TcpSocket socket, const HttpServices& services, sockets::SocketHandler& handler) {
  error_code error;
  const asio::ip::address peer = socket.remote_endpoint(error).address();
  if (error) return;
  const auto as_ipv6 = peer.is_v6() ? peer.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, peer.to_v4());
  const Executor executor = socket.get_executor();
  const auto connection = std::make_shared<HttpConnection>(std::move(socket), as_ipv6.to_bytes(), services, handler);
  // The completion handler keeps the connection for as long as its coroutine lasts.
  if (connection->admit()) asio::co_spawn(executor, connection->serve(), [connection](const std::exception_ptr&) {});
}

}  // namespace tickhall::net
