#include "support/worker_pool.hpp"

#include <gtest/gtest.h>

#include <latch>

namespace tickhall {
namespace {

TEST(WorkerPool, RefusesWorkPastItsBoundAndOutlivesATaskThatThrows) {
  std::latch started(1);
  std::latch released(1);
  std::latch done(1);
  WorkerPool pool({.name = "test", .threads = 1, .queue_limit = 1});
  EXPECT_TRUE(pool.submit([&] {
    started.count_down();
    released.wait();
    throw std::runtime_error("on purpose");
  }));
  started.wait();
  EXPECT_TRUE(pool.submit([&] { done.count_down(); }));
  EXPECT_FALSE(pool.submit([] {}));
  released.count_down();
  done.wait();
}

}  // namespace
}  // namespace tickhall
