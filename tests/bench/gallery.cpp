#include "gallery.hpp"

#include <algorithm>
#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <limits>
#include <stdexcept>
#include <thread>

namespace tickhall::bench {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;

class Spectator {
 public:
  Spectator(asio::io_context& context, const Tcp::endpoint& server, const std::string& match) : socket_(context) {
    socket_.next_layer().connect(server);
    socket_.handshake("127.0.0.1", "/api/v1/ws");
    socket_.write(asio::buffer(R"({"type":"watch","match":")" + match + R"("})"));
    read();
  }

  std::int64_t take_frames() {
    if (failed_) throw std::runtime_error("a spectator was cut off, or its match ended");
    return frames_.exchange(0);
  }

 private:
  void read() { socket_.async_read(incoming_, beast::bind_front_handler(&Spectator::on_read, this)); }

  void on_read(const beast::error_code& error, std::size_t size) {
    const std::string_view text(static_cast<const char*>(incoming_.cdata().data()), size);
    if (text.starts_with(R"({"type":"frame")")) {
      ++frames_;
    } else if (error || text.find(R"("type":"joined")") == std::string_view::npos) {
      failed_ = true;
      return;
    }
    incoming_.clear();
    read();
  }

  beast::websocket::stream<Tcp::socket, false> socket_;
  beast::flat_buffer incoming_;
  std::atomic<std::int64_t> frames_;
  std::atomic<bool> failed_;
};

}  // namespace

struct Gallery::State {
  asio::io_context context{1};
  std::deque<Spectator> spectators;
  std::jthread thread;
};

Gallery::Gallery(std::uint16_t port, unsigned size, const std::string& match) : state_(std::make_unique<State>()) {
  const Tcp::endpoint server(asio::ip::address_v4::loopback(), port);
  while (state_->spectators.size() < size) state_->spectators.emplace_back(state_->context, server, match);
  state_->thread = std::jthread([this] { state_->context.run(); });
}

Gallery::~Gallery() {
  state_->context.stop();
}

Gallery::Seen Gallery::take_seen() {
  Seen seen{.fewest = std::numeric_limits<std::int64_t>::max()};
  for (Spectator& spectator : state_->spectators) {
    const std::int64_t frames = spectator.take_frames();
    seen.frames += frames;
    seen.fewest = std::min(seen.fewest, frames);
  }
  return seen;
}

}  // namespace tickhall::bench
