#include <fmt/chrono.h>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "support/text.hpp"
#include "web/router.hpp"
#include "web/websocket.hpp"

namespace tickhall::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;

constexpr std::uint32_t most_header_bytes = 32 * 1024;
constexpr std::chrono::seconds lingering_time(2);
/// A proxy that sends a request just as its idle connection is closed answers 502, so it must be the one to close.
/// Caddy keeps one for two minutes, and some load balancers for ten.
constexpr std::chrono::seconds proxy_idle_time = std::chrono::minutes(15);
constexpr unsigned http_1_1 = 11;
/// A body or a response gets a second more for each so many bytes. A phone sends far more slowly than it receives.
constexpr std::size_t slowest_body_rate = std::size_t{4} * 1024;
constexpr std::size_t slowest_response_rate = std::size_t{32} * 1024;
constexpr std::size_t bulky_response_bytes = std::size_t{1024} * 1024;

Request without_body(const BeastRequest& from, const Address& peer) {
  Request request{.method = from.method() == http::verb::head ? "GET" : std::string(from.method_string()),
                  .target = parse_target(from.target()),
                  .peer = peer};
  for (const auto& field : from) {
    std::string& value = request.headers[ascii_lower(field.name_string())];
    if (!value.empty()) value += field.name() == http::field::cookie ? "; " : ", ";
    value += field.value();
  }
  if (request.target.authority) request.headers["host"] = *request.target.authority;
  return request;
}

/// Beast ignores a coding that it does not know, and would then take the body for the next request.
void check_transfer_encoding(const Request& request, unsigned version) {
  if (!request.headers.contains("transfer-encoding")) return;
  const std::string given = ascii_lower(header(request, "transfer-encoding"));
  const auto codings = split(given, ',');
  const bool has_length = version >= http_1_1 && !codings.empty() && codings.back() == "chunked";
  if (has_length && codings.size() == 1) return;
  throw Refusal(has_length ? errors::not_implemented : errors::bad_request,
                "The only Transfer-Encoding that is read is chunked, in HTTP/1.1. This one is " + quote(given) + ".");
}

bool awaits_continue(const Request& request, unsigned version) {
  return version >= http_1_1 && ascii_lower(header(request, "expect")) == "100-continue";
}

http::response<http::string_body> beast_response(Response from, bool head) {
  http::response<http::string_body> response;
  response.result(from.status);
  response.set(http::field::date, fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  for (const auto& [name, value] : from.headers) response.insert(name, value);
  if (response.result() != http::status::no_content) response.content_length(from.body.size());
  if (!head) response.body() = std::move(from.body);
  return response;
}

/// Why a request could not be read, unless its sender has simply gone.
std::optional<Refusal> read_fault(error_code error, const Request& request) {
  if (error == http::error::body_limit) {
    return Refusal(errors::too_large, fmt::format("This body may be {} KiB at most.", most_body_bytes(request) / 1024));
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return Refusal(errors::too_large, fmt::format("Headers may be {} KiB at most.", most_header_bytes / 1024));
  }
  const bool of_http = error.category() == make_error_code(http::error::end_of_stream).category();
  if (!of_http || error == http::error::end_of_stream || error == http::error::partial_message) return std::nullopt;
  return Refusal(errors::bad_request, "This is not valid HTTP: " + error.message() + ".");
}

class HttpConnection final : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, const Address& peer, Site& site, SocketHandler& handler)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), peer_(peer), site_(&site), handler_(&handler) {}

  void start() {
    try {
      connection_permit_ = site_->connections.admit_connection();
      address_permit_ = site_->connections.admit_peer(peer_);
    } catch (const Refusal&) {
      connection_permit_ = site_->connections.admit_to_refuse(peer_);
      if (!connection_permit_) return;
      over_cap_ = std::current_exception();
    }
    await_request();
  }

 private:
  void await_request() {
    if (buffer_.size() > 0) return read();
    const bool of_proxy = !over_cap_ && contains(site_->settings.trusted_proxies, peer_);
    close_after(of_proxy ? std::max(proxy_idle_time, header_time()) : header_time());
    socket_.async_wait(TcpSocket::wait_read, [self = shared_from_this()](error_code error) {
      if (!error) self->read();
    });
  }

  void read() {
    parser_ = std::make_unique<http::request_parser<http::string_body>>();
    parser_->header_limit(most_header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the route is known.
    keep_alive_ = false;
    stop_reading_after(header_time());
    read_header(0);
  }

  /// Beast's own limit counts only the lines that it has not parsed yet, so it misses a header that comes in pieces.
  void read_header(std::size_t parsed) {
    error_code error = http::error::need_more;
    const std::size_t taken = buffer_.size() > 0 ? parser_->put(buffer_.data(), error) : 0;
    buffer_.consume(taken);
    parsed += taken;
    const bool unfinished = error == http::error::need_more;
    if (parsed + (unfinished ? buffer_.size() : 0) > most_header_bytes) return on_fault(http::error::header_limit);
    if (!unfinished) return on_header(error);
    constexpr std::size_t most_at_once = 4096;
    socket_.async_read_some(buffer_.prepare(most_at_once),
                            [self = shared_from_this(), parsed](error_code fault, std::size_t size) {
                              if (fault) return self->on_fault(fault);
                              self->buffer_.commit(size);
                              self->read_header(parsed);
                            });
  }

  void on_header(error_code error) {
    if (error) return on_fault(error);
    try {
      request_ = without_body(parser_->get(), peer_);
      check_transfer_encoding(request_, parser_->get().version());
      if (over_cap_ && !is_for_monitoring(request_)) std::rethrow_exception(over_cap_);
      forwarded_permit_ = site_->connections.admit_forwarded(request_);
      admit_body();
    } catch (const Refusal&) {
      respond(response_for(std::current_exception()));
    }
  }

  void admit_body() {
    const std::size_t limit = most_body_bytes(request_);
    const std::size_t expected = parser_->chunked() ? limit : parser_->content_length().value_or(0);
    if (expected > limit) return on_fault(http::error::body_limit);
    if (expected > most_message_bytes) bulk_permit_ = site_->connections.admit_bulk(request_);
    stop_reading_after(over_cap_ ? lingering_time : transfer_time(expected, slowest_body_rate));
    parser_->body_limit(limit);
    if (expected == 0 || !awaits_continue(request_, parser_->get().version())) return read_body();
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), [self = shared_from_this()](error_code fault, std::size_t) {
      if (!fault) self->read_body();
    });
  }

  void read_body() {
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code fault, std::size_t) { self->on_body(fault); });
  }

  void on_body(error_code error) {
    if (error) return on_fault(error);
    deadline_.expires_at(Clock::time_point::max());
    keep_alive_ = parser_->get().keep_alive() && !over_cap_ && !timed_out_;
    Request whole = request_;
    whole.body = std::move(parser_->get().body());
    route(*site_, std::move(whole), [self = shared_from_this(), executor = socket_.get_executor()](Answer answer) {
      asio::post(executor, [self, answer = std::move(answer)]() mutable { self->on_answer(std::move(answer)); });
    });
  }

  void on_fault(error_code error) {
    if (timed_out_) {
      respond(error_response(
          {errors::too_slow,
           fmt::format("A request must arrive within {} s, and a second more for each {} KiB of its body.",
                       header_time().count(), slowest_body_rate / 1024)}));
    } else if (const std::optional<Refusal> fault = read_fault(error, request_)) {
      respond(error_response(*fault));
    }
  }

  void on_answer(Answer answer) {
    if (auto* response = std::get_if<Response>(&answer)) {
      respond(if_there_is_room(std::move(*response)));
    } else if (beast::websocket::is_upgrade(parser_->get())) {
      auto& [login, permit] = std::get<Upgrade>(answer);
      Permit address_permit = std::move(address_permit_ ? address_permit_ : forwarded_permit_);
      serve_websocket(std::move(socket_), parser_->get(), *handler_,
                      {std::move(login), {std::move(permit), std::move(address_permit)}, site_->settings.timeout});
    } else {
      respond(error_response({errors::bad_request, "This address takes only a WebSocket upgrade."}));
    }
  }

  Response if_there_is_room(Response response) {
    try {
      if (response.body.size() > bulky_response_bytes && !bulk_permit_)
        bulk_permit_ = site_->connections.admit_bulk(request_);
      return response;
    } catch (const Refusal&) {
      return response_for(std::current_exception());
    }
  }

  void respond(Response response) {
    add_security_headers(response, site_->settings);
    response_ = beast_response(std::move(response), parser_->get().method() == http::verb::head);
    response_.keep_alive(keep_alive_);
    // A client of HTTP/1.0 waits for the close unless it is told.
    if (keep_alive_ && parser_->get().version() < http_1_1) response_.set(http::field::connection, "keep-alive");
    close_after(transfer_time(response_.body().size(), slowest_response_rate));
    http::async_write(socket_, response_,
                      [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
  }

  void on_written(error_code error) {
    if (error) return;
    response_.body() = std::string();
    response_.body().shrink_to_fit();  // An idle connection must not keep the memory of its last response.
    parser_.reset();
    request_ = {};
    forwarded_permit_ = bulk_permit_ = nullptr;
    if (keep_alive_) return await_request();
    // Closing on unread bytes would reset the connection, and the client might never see why it was refused.
    error = socket_.shutdown(asio::socket_base::shutdown_send, error);
    close_after(lingering_time);
    discard_the_rest();
  }

  void discard_the_rest() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(most_header_bytes),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->discard_the_rest();
                            });
  }

  [[nodiscard]] std::chrono::seconds header_time() const {
    return over_cap_ ? lingering_time : site_->settings.timeout;
  }

  [[nodiscard]] std::chrono::seconds transfer_time(std::size_t bytes, std::size_t rate) const {
    return site_->settings.timeout + std::chrono::seconds(bytes / rate);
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
  Address peer_;
  Site* site_;
  SocketHandler* handler_;
  /// Beast's own limits leave out the lines between a body's chunks.
  beast::flat_buffer buffer_{std::size_t{2} * most_header_bytes};
  std::unique_ptr<http::request_parser<http::string_body>> parser_;
  Request request_;
  http::response<http::string_body> response_;
  bool keep_alive_ = false;
  bool timed_out_ = false;
  /// The Refusal for its one request, if it was let in only to hear that.
  std::exception_ptr over_cap_;
  Permit connection_permit_;
  Permit address_permit_;
  /// These two last for one request.
  Permit forwarded_permit_;
  Permit bulk_permit_;
};

}  // namespace

void serve_http(TcpSocket socket, Site& site, SocketHandler& handler) {
  error_code error;
  const asio::ip::address peer = socket.remote_endpoint(error).address();
  if (error) return;
  const auto as_ipv6 = peer.is_v6() ? peer.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, peer.to_v4());
  std::make_shared<HttpConnection>(std::move(socket), as_ipv6.to_bytes(), site, handler)->start();
}

}  // namespace tickhall::web
