#include "net/listener.hpp"

#include <gtest/gtest.h>

namespace tickhall::net {
namespace {

using boost::asio::ip::tcp;

TEST(Listener, HandsOverSocketsThatSendEachFrameAtOnce) {
  boost::asio::io_context context;
  Listener listener(context, {.port = 0});
  tcp::no_delay no_delay;
  listener.start({{context.get_executor(), [&](const TcpSocket& socket) {
                     socket.get_option(no_delay);
                     context.stop();
                   }}});
  const std::string url = listener.url();
  const auto port = static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)));
  tcp::socket client(context);
  client.connect({boost::asio::ip::address_v4::loopback(), port});
  context.run();
  EXPECT_TRUE(no_delay.value());
}

}  // namespace
}  // namespace tickhall::net
