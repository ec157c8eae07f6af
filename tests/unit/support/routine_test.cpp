#include "support/routine.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

#include "unit/support/fake_engine.hpp"

namespace tickhall::tests {
namespace {

struct Routines : testing::Test {
  /// Adds one before it waits, and what the worker gives after.
  Routine add(std::shared_ptr<int> sum, std::function<int()> work) {
    ++*sum;
    OnWorker<int> result([this](Task task) { workers.post(std::move(task)); }, std::move(work),
                         [this](Task task) { loop->post(std::move(task)); });
    *sum += co_await result;
  }

  ManualQueue workers;
  std::unique_ptr<ManualQueue> loop = std::make_unique<ManualQueue>();
  std::shared_ptr<int> total = std::make_shared<int>(0);
};

TEST_F(Routines, RunAtOnceUntilTheyWaitAndGoOnOnTheirLoop) {
  add(total, [] { return 10; }).run();
  EXPECT_EQ(*total, 1);
  workers.run_one();
  EXPECT_EQ(*total, 1);
  loop->run_one();
  EXPECT_EQ(*total, 11);
  EXPECT_EQ(total.use_count(), 1);
}

TEST_F(Routines, ThrowAWorkersFaultOnTheirLoop) {
  add(total, []() -> int { throw std::runtime_error("no"); }).run();
  workers.run_one();
  EXPECT_THROW(loop->run_one(), std::runtime_error);
  EXPECT_EQ(total.use_count(), 1);
}

TEST_F(Routines, AreFreedWithTheTaskThatWouldResumeThem) {
  add(total, [] { return 10; }).run();
  workers.run_one();
  EXPECT_EQ(total.use_count(), 2);
  loop.reset();
  EXPECT_EQ(total.use_count(), 1);
  EXPECT_EQ(*total, 1);
}

}  // namespace
}  // namespace tickhall::tests
