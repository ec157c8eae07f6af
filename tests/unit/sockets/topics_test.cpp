#include "sockets/topics.hpp"

#include <gmock/gmock.h>

#include <new>
#include <thread>
#include <utility>

namespace tickhall::sockets {
namespace {

TEST(Topics, PublishAgainAfterMemoryWasShort) {
  bool short_of_memory = true;
  protocol::Encoded published;
  const auto run_at_once = [](const Task& task) {
    task();
    return true;
  };
  Topics topics(run_at_once, [&](const Publication& publication) {
    if (std::exchange(short_of_memory, false)) throw std::bad_alloc();
    published = publication.message;
  });
  topics.offer({{"/news", [](const http::Request&) { return Snapshot{.body = R"({"new":true})"}; }}});
  topics.add_subscriber("/news");
  for (int tries = 0; tries < 200 && !published; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    topics.poll();
  }
  ASSERT_TRUE(published);
  EXPECT_THAT(*published, testing::HasSubstr(R"("body":{"new":true})"));
}

}  // namespace
}  // namespace tickhall::sockets
