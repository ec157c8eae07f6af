#include "cluster/link.hpp"

#include <gmock/gmock.h>

#include <array>
#include <deque>
#include <map>
#include <random>

namespace tickhall::cluster {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

struct TwoLinks : testing::Test {
  TwoLinks() { exchange(); }

  std::vector<std::string> carry(Link& from, Link& to, std::size_t most_bytes = 1000) const {
    std::vector<std::string> heard;
    while (const auto packet = from.next_packet(most_bytes, now)) {
      std::ranges::copy(to.hear(*packet, now), std::back_inserter(heard));
    }
    return heard;
  }

  void exchange() {
    now += Link::keepalive_interval;
    carry(a, b);
    carry(b, a);
    carry(a, b);
  }

  Clock::time_point now = Clock::time_point() + 1h;
  Link a;
  Link b;
};

TEST_F(TwoLinks, MessagesArriveWholeHoweverTheyAreCut) {
  for (std::size_t most_bytes = 1; most_bytes < 30; ++most_bytes) {
    for (const char* message : {"12:34", "", "a longer message:"}) a.send(message);
    EXPECT_THAT(carry(a, b, most_bytes), ElementsAre("12:34", "", "a longer message:"));
  }
  EXPECT_EQ(b.round(), 0);
}

TEST_F(TwoLinks, TheEndThatLongMessagesShareIsSentOnce) {
  const std::string end(Link::long_message, 'e');
  const std::vector<std::string> messages{"first" + end, "short", "second" + end, end, end + "third"};
  for (const std::string& message : messages) a.send(message);
  const Packet packet = a.next_packet(Link::most_unsent_bytes, now).value();
  EXPECT_LT(packet.bytes.size(), (2 * end.size()) + 100);
  EXPECT_EQ(b.hear(packet, now), messages);
}

TEST_F(TwoLinks, ALostLastPacketShowsInTheNextSignOfLife) {
  a.send("lost");
  a.next_packet(1000, now);
  exchange();
  EXPECT_EQ(a.round(), 1);
  EXPECT_EQ(b.round(), 1);
  a.send("next");
  EXPECT_THAT(carry(a, b), ElementsAre("next"));
}

TEST_F(TwoLinks, ASilenceThatOneEndNoticedEndsTheRoundAtBoth) {
  a.check_silence(now + Link::longest_silence);
  EXPECT_TRUE(a.up());
  a.check_silence(now + Link::longest_silence + 1ms);
  EXPECT_FALSE(a.up());
  b.send("stale");
  EXPECT_THAT(carry(b, a), IsEmpty());
  exchange();
  EXPECT_TRUE(a.up() && b.up());
  EXPECT_EQ(b.round(), 1);
}

TEST_F(TwoLinks, TooMuchThatIsUnsentEndsTheRound) {
  a.send(std::string(Link::most_unsent_bytes, 'x'));
  a.send("more");
  EXPECT_FALSE(a.up());
  EXPECT_THAT(carry(a, b), IsEmpty());
  EXPECT_EQ(b.round(), 1);
}

TEST_F(TwoLinks, WhateverIsLostEachRoundIsHeardFromItsStartWithoutAGap) {
  std::mt19937 random(1);
  const std::array<Link*, 2> ends{&a, &b};
  std::array<std::deque<Packet>, 2> under_way;
  std::array<std::map<std::uint64_t, int>, 2> sent;
  std::array<std::map<std::uint64_t, int>, 2> heard;
  const auto label = [](const Link& link, auto& counts) {
    return std::to_string(link.round()) + " " + std::to_string(counts[link.round()]++);
  };
  for (int step = 0; step < 20'000; ++step, now += 5ms) {
    const std::size_t from = random() % 2;
    Link& sender = *ends.at(from);
    Link& receiver = *ends.at(1 - from);
    std::deque<Packet>& packets = under_way.at(from);
    if (sender.up() && random() % 4 == 0) sender.send(label(sender, sent.at(from)));
    if (auto packet = sender.next_packet(1 + (random() % 20), now); packet && random() % 50 != 0) {
      packets.push_back(*packet);
    }
    for (; !packets.empty() && random() % 3 != 0; packets.pop_front()) {
      for (const std::string& message : receiver.hear(packets.front(), now)) {
        ASSERT_EQ(message, label(receiver, heard.at(from)));
      }
    }
  }
  EXPECT_GT(heard[0].size(), 20);
}

}  // namespace
}  // namespace tickhall::cluster
