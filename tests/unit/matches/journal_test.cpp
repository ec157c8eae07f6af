#include "matches/log/journal.hpp"

#include <gtest/gtest.h>

#include "unit/support/fake_engine.hpp"

namespace tickhall::matches {
namespace {

TEST(Journal, StoresABatchOnceIfMemoryIsShortJustAfterItsCommit) {
  tests::MemoryStore store;
  tests::ManualQueue writer;
  tests::ManualQueue loop;
  Journal journal(store, writer, loop, {.stored = [](const SaveReport&) {}});
  journal.add(Header{.id = "first"});
  journal.hurry();
  loop.fail_next_post();
  for (Tick tick = 0; tick < ticks_per_second; ++tick) {
    while (writer.run_one() || loop.run_one()) {
    }
    journal.tick();
  }
  EXPECT_TRUE(journal.empty());
  EXPECT_EQ(store.saves(), 1);
}

}  // namespace
}  // namespace tickhall::matches
