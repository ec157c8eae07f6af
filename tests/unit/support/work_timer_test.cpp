#include "support/work_timer.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace tickhall {
namespace {

using namespace std::chrono_literals;

TEST(WorkTimer, LeavesOutTimeInWhichTheThreadDidNotRun) {
  const WorkTimer timer;
  std::this_thread::sleep_for(500ms);
  EXPECT_LT(timer.elapsed(), 250ms);
}

TEST(WorkTimer, CountsWorkButNotWhatCameBefore) {
  const auto give_up_at = std::chrono::steady_clock::now() + 30s;
  const WorkTimer first;
  while (first.elapsed() < 100ms) ASSERT_LT(std::chrono::steady_clock::now(), give_up_at);

  const WorkTimer second;
  std::this_thread::sleep_for(200ms);
  EXPECT_LT(second.elapsed(), 100ms);
}

}  // namespace
}  // namespace tickhall
