#pragma once

#include <sodium.h>

#include <algorithm>
#include <random>

#include "support/interface.hpp"

namespace tickhall::tests {

/// While it lives, the ids and seeds that the server draws follow from `seed`, so that a failure can be run again.
class RepeatableRandomness : Interface {
 public:
  explicit RepeatableRandomness(unsigned seed) {
    static randombytes_implementation repeatable{
        .implementation_name = [] { return "repeatable"; },
        .random = [] { return static_cast<std::uint32_t>(generator()()); },
        .buf = [](void* bytes,
                  std::size_t size) { std::generate_n(static_cast<std::uint8_t*>(bytes), size, next_byte); }};
    generator().seed(seed);
    randombytes_set_implementation(&repeatable);
  }

  ~RepeatableRandomness() override { randombytes_set_implementation(&randombytes_sysrandom_implementation); }

 private:
  static std::mt19937& generator() {
    static std::mt19937 shared;
    return shared;
  }

  static std::uint8_t next_byte() { return static_cast<std::uint8_t>(generator()()); }
};

}  // namespace tickhall::tests
