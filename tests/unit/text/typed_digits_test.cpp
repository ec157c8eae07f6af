#include "text/typed_digits.hpp"

#include <gtest/gtest.h>

namespace tickhall::text {
namespace {

TEST(TypedDigits, AreReadInAnyScript) {
  EXPECT_EQ(digits_of("code １２-3 4"), "1234");
  EXPECT_EQ(digits_of("五〇四二"), "5042");
}

TEST(TypedDigits, LeaveOutFractions) {
  EXPECT_EQ(digits_of("五½"), "5");
}

}  // namespace
}  // namespace tickhall::text
