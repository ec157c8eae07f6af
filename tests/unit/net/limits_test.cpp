#include <gtest/gtest.h>

#include "http/address.hpp"
#include "http/url.hpp"
#include "net/outbox.hpp"
#include "support/allowance.hpp"

namespace tickhall::net {
namespace {

using namespace http;

using namespace std::chrono_literals;

Address address(std::string_view text) {
  return parse_address(text).value_or(Address{});
}

protocol::Encoded text(const std::string& content) {
  return std::make_shared<const std::string>(content);
}

TEST(Allowances, ForgettingThoseWhoHaveRestedFreesNobodyWhoMustStillWait) {
  Allowances allowances({.burst = 1, .interval = std::chrono::seconds(10)});
  const Clock::time_point start = Clock::now();
  for (int key = 0; key < 5000; ++key) allowances.take("early " + std::to_string(key), start);
  const Clock::time_point later = start + std::chrono::seconds(20);
  allowances.take("busy", later);
  for (int key = 0; key < 5000; ++key) allowances.take("late " + std::to_string(key), later);
  EXPECT_EQ(allowances.take("busy", later), std::chrono::seconds(10));
}

TEST(Allowance, GivesABurstAndThenItsRate) {
  const Rate rate{.burst = 3, .interval = 10s};
  const Clock::time_point start = Clock::time_point() + 1h;
  Allowance allowance;
  for (int count = 0; count < 3; ++count) EXPECT_EQ(allowance.take(rate, start), 0s);
  EXPECT_EQ(allowance.take(rate, start + 4s), 6s);
  EXPECT_EQ(allowance.take(rate, start + 10s), 0s);
  allowance.give_back(rate);
  EXPECT_EQ(allowance.take(rate, start + 10s), 0s);
  EXPECT_EQ(allowance.take(rate, start + 10s), 10s);
}

TEST(Outbox, KeepsEveryMessageButOnlyEachMatchsNewestFrame) {
  Outbox outbox;
  outbox.add_frame("a", text("a1 "));
  outbox.add(text("error "));
  outbox.add_frame("b", text("b1 "));
  outbox.add_frame("a", text("a2 "));
  outbox.add(text("result"));
  std::string sent;
  while (const protocol::Encoded next = outbox.take()) sent += *next;
  EXPECT_EQ(sent, "error b1 a2 result");
}

TEST(Outbox, OverflowsWithMessagesAndNeverWithFrames) {
  Outbox outbox;
  for (int count = 0; count < 10'000; ++count) outbox.add_frame("a", text(std::string(1000, 'x')));
  for (std::size_t count = 1; count < Outbox::most_messages; ++count) outbox.add(text("pong"));
  EXPECT_FALSE(outbox.overflowing());
  outbox.add(text("pong"));
  EXPECT_TRUE(outbox.overflowing());
}

TEST(Address, IsTakenFromTheRightAsFarAsProxiesAreTrusted) {
  const std::vector trusted{parse_network("10.0.0.9/12").value_or(Network{})};
  const std::vector<std::array<std::string_view, 3>> peer_header_client{
      {"192.0.2.1", "198.51.100.1", "192.0.2.1"},
      {"10.16.0.1", "198.51.100.1", "10.16.0.1"},
      {"10.15.0.1", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
      {"10.0.0.1", "2001:db8::1", "2001:db8::1"},
      {"10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"}};
  for (const auto& [peer, header, client] : peer_header_client) {
    EXPECT_EQ(client_address(address(peer), header, trusted), parse_address(client)) << header;
  }
  for (const char* wrong : {"10.0.0.0/33", "10.0.0/8", "beef", "::1/129", "10.0.0.0/"})
    EXPECT_FALSE(parse_network(wrong));
}

TEST(Address, IsLimitedAloneInIpv4AndByItsNetworkInIpv6) {
  EXPECT_NE(limit_key(address("192.0.2.1")), limit_key(address("192.0.2.2")));
  EXPECT_EQ(limit_key(address("2001:db8::1")), limit_key(address("2001:db8::2")));
  EXPECT_NE(limit_key(address("2001:db8::1")), limit_key(address("2001:db8:0:1::1")));
}

TEST(Origin, IsWrittenAsBrowsersWriteIt) {
  EXPECT_EQ(origin_of("HTTPS://Games.Example:443/hall?x"), "https://games.example");
  EXPECT_EQ(origin_of("http://[::1]:8080"), "http://[::1]:8080");
  for (const char* wrong : {"null", "games.example", "file:///", "ws://games.example"}) EXPECT_FALSE(origin_of(wrong));
}

}  // namespace
}  // namespace tickhall::net
