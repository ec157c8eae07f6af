#include "net/listener.hpp"

#include <fmt/core.h>
#include <netinet/tcp.h>

#include <boost/asio/post.hpp>

#include "net/socket_poller.hpp"
#include "support/log.hpp"

namespace tickhall::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

void tune(TcpSocket& socket) {
  // Frames must go out one by one as they are made, and not in clumps.
  const int on = 1;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // A slow reader's backlog then waits in its outbox, where new frames replace old ones, and not in the kernel.
  const int most_unsent_bytes = 16 * 1024;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes, sizeof most_unsent_bytes);
}

}  // namespace

Listener::Listener(asio::io_context& context, const http::Settings& settings)
    : acceptor_(context), pause_(context.get_executor()) {
  try {
    const auto found =
        tcp::resolver(context).resolve(settings.host, std::to_string(settings.port), tcp::resolver::passive);
    acceptor_ = tcp::acceptor(context, found.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw std::runtime_error(
          fmt::format("Port {} is already in use on {}: stop what uses it, or choose another with --port.",
                      settings.port, settings.host));
    }
    throw std::runtime_error(fmt::format("Cannot listen on {} port {} ({}): check --host and --port.", settings.host,
                                         settings.port, error.code().message()));
  }
}

void Listener::start(std::vector<Taker> takers) {
  takers_ = std::move(takers);
  // Now, because later there may be no descriptors left for it.
  for (const Taker& taker : takers_) asio::use_service<SocketPoller>(taker.executor.context());
  accept();
}

void Listener::stop() {
  acceptor_.close();
  pause_.cancel();
}

std::string Listener::url() const {
  const tcp::endpoint bound = acceptor_.local_endpoint();
  const std::string host = bound.address().to_string();
  return fmt::format("http://{}:{}", bound.address().is_v6() ? "[" + host + "]" : host, bound.port());
}

void Listener::accept() {
  const Taker& taker = takers_[turn_++ % takers_.size()];
  acceptor_.async_accept(taker.executor, [this, &taker](error_code error, TcpSocket socket) {
    if (!acceptor_.is_open()) return;
    if (error) return pause(error);
    tune(socket);
    asio::post(taker.executor, [take = taker.take, socket = std::move(socket)]() mutable { take(std::move(socket)); });
    accept();
  });
}

// Out of file descriptors, the connection stays in the backlog, and accepting again at once would spin.
void Listener::pause(error_code why) {
  log::warning("New connections have to wait.", {{"why", why.message()}});
  pause_.expires_after(std::chrono::milliseconds(100));
  pause_.async_wait([this](error_code error) {
    if (!error) accept();
  });
}

}  // namespace tickhall::net
