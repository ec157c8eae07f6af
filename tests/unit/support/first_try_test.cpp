#include "support/first_try.hpp"

#include <gtest/gtest.h>

#include <atomic>

namespace tickhall {
namespace {

constexpr std::chrono::milliseconds length(40);

TEST(FirstTry, StopsLongWorkOnlyOnceOthersWait) {
  std::atomic<int> questions = 0;
  const FirstTry first_try(length, {}, [&] { return ++questions >= 3; });
  while (!first_try.stop().stop_requested()) std::this_thread::yield();
  EXPECT_GE(questions, 3);
}

TEST(FirstTry, CountsNoTimeInWhichItsThreadDoesNotRun) {
  std::stop_source cancel;
  const FirstTry first_try(length, cancel.get_token(), [] { return true; });
  std::this_thread::sleep_for(2 * length);
  EXPECT_FALSE(first_try.stop().stop_requested());
  cancel.request_stop();
  EXPECT_TRUE(first_try.stop().stop_requested());
}

}  // namespace
}  // namespace tickhall
