#pragma once

#include <functional>
#include <string>
#include <vector>

#include "http/settings.hpp"
#include "net/asio_types.hpp"

namespace tickhall::net {

/// The listening socket. It gives new connections to the shards in turn.
class Listener {
 public:
  struct Taker {
    Executor executor;
    /// Runs on the executor.
    std::function<void(TcpSocket)> take;
  };

  /// Throws an error whose one sentence says why it cannot listen.
  Listener(boost::asio::io_context& context, const http::Settings& settings);

  void start(std::vector<Taker> takers);
  void stop();

  [[nodiscard]] std::string url() const;
  [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

 private:
  void accept();
  void pause(boost::system::error_code why);

  boost::asio::ip::tcp::acceptor acceptor_;
  Timer pause_;
  std::vector<Taker> takers_;
  std::size_t turn_ = 0;
};

}  // namespace tickhall::net
