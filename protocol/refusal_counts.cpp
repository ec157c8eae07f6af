#include "protocol/refusal_counts.hpp"

#include <mutex>

namespace tickhall::protocol {
namespace {

struct Counts {
  std::mutex mutex;
  /// Those that an operator alerts on are there from the start, so that the first one shows as an increase.
  std::map<std::string_view, std::uint64_t> by_code{
      {errors::busy.name, 0}, {errors::full.name, 0}, {errors::internal.name, 0}, {errors::rate_limited.name, 0}};
};

Counts& counts() {
  static Counts all;
  return all;
}

}  // namespace

void count_refusal(ErrorCode code) {
  const std::scoped_lock lock(counts().mutex);
  ++counts().by_code[code.name];
}

std::map<std::string_view, std::uint64_t> refusal_counts() {
  const std::scoped_lock lock(counts().mutex);
  return counts().by_code;
}

}  // namespace tickhall::protocol
