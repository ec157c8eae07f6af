#include <gtest/gtest.h>

#include <cstdlib>

#include "support/crypto.hpp"

int main(int count, char** words) {
  // Property tests draw the same cases on every run, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=1", 0);  // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
  tickhall::start_crypto();
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}
