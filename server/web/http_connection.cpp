#include <fmt/core.h>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "web/router.hpp"
#include "web/text.hpp"
#include "web/websocket.hpp"

namespace tickhall::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;

constexpr std::uint32_t most_header_bytes = 32 * 1024;
/// To send a whole request, or to read a whole response.
constexpr std::chrono::seconds transfer_time(30);
constexpr std::chrono::seconds lingering_time(2);

Request without_body(const BeastRequest& from, const Address& peer) {
  Request request{.method = from.method() == http::verb::head ? "GET" : std::string(from.method_string()),
                  .target = parse_target(from.target()),
                  .peer = peer};
  for (const auto& field : from) {
    std::string& value = request.headers[ascii_lower(field.name_string())];
    if (!value.empty()) value += field.name() == http::field::cookie ? "; " : ", ";
    value += field.value();
  }
  return request;
}

http::response<http::string_body> beast_response(Response from, bool head) {
  http::response<http::string_body> response;
  response.result(from.status);
  for (const auto& [name, value] : from.headers) response.insert(name, value);
  response.set("Content-Security-Policy",
               "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Referrer-Policy", "same-origin");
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
  HttpConnection(TcpSocket socket, const Address& peer, Site& site, Switchboard& switchboard)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        peer_(peer),
        site_(&site),
        switchboard_(&switchboard) {}

  void read() {
    parser_ = std::make_unique<http::request_parser<http::string_body>>();
    parser_->header_limit(most_header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the route is known.
    keep_alive_ = false;
    close_after(transfer_time);
    http::async_read_header(socket_, buffer_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t) { self->on_header(error); });
  }

 private:
  void on_header(error_code error) {
    if (error) return on_fault(error);
    try {
      request_ = without_body(parser_->get(), peer_);
    } catch (const Refusal& refusal) {
      return respond(error_response(refusal));
    }
    const std::size_t limit = most_body_bytes(request_);
    if (parser_->content_length().value_or(0) > limit) return on_fault(http::error::body_limit);
    parser_->body_limit(limit);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code fault, std::size_t) { self->on_body(fault); });
  }

  void on_body(error_code error) {
    if (error) return on_fault(error);
    deadline_.cancel();
    keep_alive_ = parser_->get().keep_alive();
    request_.body = std::move(parser_->get().body());
    route(*site_, std::exchange(request_, {}),
          [self = shared_from_this(), executor = socket_.get_executor()](Answer answer) {
            asio::post(executor, [self, answer = std::move(answer)]() mutable { self->on_answer(std::move(answer)); });
          });
  }

  void on_fault(error_code error) {
    if (const std::optional<Refusal> fault = read_fault(error, request_)) respond(error_response(*fault));
  }

  void on_answer(Answer answer) {
    if (auto* response = std::get_if<Response>(&answer)) {
      respond(std::move(*response));
    } else if (beast::websocket::is_upgrade(parser_->get())) {
      serve_websocket(std::move(socket_), parser_->get(), *switchboard_, std::get<Upgrade>(answer).login);
    } else {
      respond(error_response({errors::bad_request, "This address takes only a WebSocket upgrade."}));
    }
  }

  void respond(Response response) {
    response_ = beast_response(std::move(response), parser_->get().method() == http::verb::head);
    response_.keep_alive(keep_alive_);
    close_after(transfer_time);
    http::async_write(socket_, response_,
                      [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
  }

  void on_written(error_code error) {
    if (error) return;
    response_ = {};
    if (keep_alive_) return read();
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

  void close_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error) beast::close_socket(self->socket_);
    });
  }

  TcpSocket socket_;
  Timer deadline_;
  Address peer_;
  Site* site_;
  Switchboard* switchboard_;
  /// Beast's own limits leave out the lines between a body's chunks.
  beast::flat_buffer buffer_{std::size_t{2} * most_header_bytes};
  std::unique_ptr<http::request_parser<http::string_body>> parser_;
  Request request_;
  http::response<http::string_body> response_;
  bool keep_alive_ = false;
};

}  // namespace

void serve_http(TcpSocket socket, Site& site, Switchboard& switchboard) {
  error_code error;
  const asio::ip::address peer = socket.remote_endpoint(error).address();
  if (error) return;
  const auto as_ipv6 = peer.is_v6() ? peer.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, peer.to_v4());
  std::make_shared<HttpConnection>(std::move(socket), as_ipv6.to_bytes(), site, switchboard)->read();
}

}  // namespace tickhall::web
