#pragma once

#include <cstddef>

namespace tickhall {

/// Starts memory on its way to the cache. Any address will do, null too.
inline void prefetch(const void* start, std::size_t bytes = 1) {
  constexpr std::size_t cache_line = 64;
  const auto* first = static_cast<const char*>(start);
  if (first == nullptr) return;
  for (std::size_t at = 0; at < bytes; at += cache_line) __builtin_prefetch(first + at);
  __builtin_prefetch(first + bytes - 1);
  asm volatile("");  // Or g++ drops the whole call, as having no effect.
}

}  // namespace tickhall
