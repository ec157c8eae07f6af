#include "net/ordered_socket.hpp"

#include <gtest/gtest.h>

#include <boost/asio/write.hpp>

namespace tickhall::net {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using namespace std::string_literals;

/// Small buffers, so that long messages back up.
class OrderedSocketTest : public testing::Test {
 protected:
  TcpSocket connect_peer() {
    asio::ip::tcp::acceptor acceptor(context_, {asio::ip::address_v4::loopback(), 0});
    acceptor.set_option(asio::socket_base::send_buffer_size(8192));
    peer_.connect(acceptor.local_endpoint());
    TcpSocket socket(context_.get_executor());
    acceptor.accept(socket);
    socket.set_option(asio::ip::tcp::no_delay(true));
    return socket;
  }

  void write_text(const std::string& text) {
    socket_.write_text(std::make_shared<const std::string>(text));
    socket_.async_drain([this](error_code error, std::size_t) { errors_ += error ? 1 : 0; });
  }

  void write_as_beast(const std::string& frame) {
    socket_.async_write_some(asio::buffer(frame), [frame](error_code error, std::size_t size) {
      EXPECT_FALSE(error);
      EXPECT_EQ(size, frame.size());
    });
  }

  std::string all_that_arrives() {
    std::string arrived;
    const auto read = [&](error_code& error) {
      std::array<char, 65'536> bytes{};
      arrived.append(bytes.data(), peer_.read_some(asio::buffer(bytes), error));
    };
    peer_.non_blocking(true);
    error_code error;
    while (context_.poll() > 0 || socket_.backed_up()) read(error);
    socket_.cut();
    while (error != asio::error::eof) read(error);
    return arrived;
  }

  int errors_once_the_peer_has_gone() {
    peer_.close();
    while (errors_ == 0) context_.run_one();
    context_.poll();
    return errors_;
  }

  [[nodiscard]] bool backed_up() const { return socket_.backed_up(); }

 private:
  asio::io_context context_;
  asio::ip::tcp::socket peer_{context_};
  OrderedSocket socket_{connect_peer()};
  int errors_ = 0;
};

TEST_F(OrderedSocketTest, GivesEachLengthItsShortestHeader) {
  const std::vector<std::pair<std::size_t, std::string>> headers{{0, "\x81\x00"s},
                                                                 {125, "\x81\x7d"},
                                                                 {126, "\x81\x7e\x00\x7e"s},
                                                                 {4092, "\x81\x7e\x0f\xfc"},
                                                                 {4093, "\x81\x7e\x0f\xfd"},
                                                                 {65'535, "\x81\x7e\xff\xff"},
                                                                 {65'536, "\x81\x7f\x00\x00\x00\x00\x00\x01\x00\x00"s}};
  std::string expected;
  for (const auto& [size, header] : headers) {
    std::string text;
    while (text.size() < size) text += static_cast<char>('a' + (text.size() % 23));
    write_text(text);
    expected += header + text;
  }
  EXPECT_TRUE(all_that_arrives() == expected);
}

TEST_F(OrderedSocketTest, APongWaitsForTheEndOfAMessageAndNothingFollowsAClose) {
  const std::string long_text(1 << 20, 'x');
  write_text(long_text);
  ASSERT_TRUE(backed_up());
  write_as_beast("\x8a\x02hi");
  write_text("after");
  write_as_beast("\x88\x00"s);
  write_text("too late");
  EXPECT_TRUE(all_that_arrives() ==
              "\x81\x7f\x00\x00\x00\x00\x00\x10\x00\x00"s + long_text + "\x8a\x02hi\x81\x05" + "after\x88\x00"s);
}

TEST_F(OrderedSocketTest, TellsOfAPeerThatGoesInMidMessage) {
  write_text(std::string(1 << 20, 'x'));
  EXPECT_EQ(errors_once_the_peer_has_gone(), 1);
}

}  // namespace
}  // namespace tickhall::net
