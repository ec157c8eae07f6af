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

TEST(WorkerPool, CanTakeTheOldestAndTheNewestByTurns) {
  std::latch started(1);
  std::latch released(1);
  std::latch done(5);
  std::string order;
  WorkerPool pool({.name = "test", .queue_limit = 5, .order = WorkerPool::Order::both_ends});
  EXPECT_TRUE(pool.submit([&] {
    started.count_down();
    released.wait();
  }));
  started.wait();
  for (const char name : {'a', 'b', 'c', 'd', 'e'}) {
    EXPECT_TRUE(pool.submit([&, name] {
      order += name;
      done.count_down();
    }));
  }
  released.count_down();
  done.wait();
  EXPECT_EQ(order, "eadbc");
}

TEST(WorkerPool, CanKeepLaterTurnsBehindAllFirstOnes) {
  std::latch started(1);
  std::latch released(1);
  std::latch done(4);
  std::string order;
  WorkerPool pool({.name = "test", .queue_limit = 5, .order = WorkerPool::Order::both_ends_of_fewest_turns});
  EXPECT_TRUE(pool.submit([&] {
    started.count_down();
    released.wait();
  }));
  started.wait();
  for (const char name : {'a', 'b', 'c', 'z'}) {
    const Task task = [&, name] {
      order += name;
      done.count_down();
    };
    EXPECT_TRUE(pool.submit_turn(task, name == 'z' ? 1 : 0));
  }
  released.count_down();
  done.wait();
  EXPECT_EQ(order, "cabz");
}

}  // namespace
}  // namespace tickhall
