#include "support/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <new>
#include <utility>

namespace tickhall {
namespace {

class Reserve {
 public:
  /// The last pieces are for the shards and the journal, and for reporting a failure.
  static constexpr std::size_t kept_from_refusable_work = 3;

  void set_full(bool full) {
    const std::scoped_lock lock(mutex_);
    wanted_ = full ? pieces_.size() : 0;
    while (held_ > wanted_) munmap(pieces_.at(--held_), piece_bytes);
  }

  /// It leaves as much as a piece free, for the libraries that cannot draw on it.
  void fill() {
    const std::scoped_lock lock(mutex_);
    if (held_ < wanted_) malloc_trim(0);
    while (held_ < wanted_ && has_room_for(2)) {
      void* piece = map(1);
      if (piece == MAP_FAILED) return;
      pieces_.at(held_++) = piece;
    }
  }

  static bool has_room_for(std::size_t pieces) {
    void* trial = map(pieces);
    return trial != MAP_FAILED && munmap(trial, pieces * piece_bytes) == 0;
  }

  /// False if it has no more than `kept`.
  bool release_piece(std::size_t kept) {
    const std::scoped_lock lock(mutex_);
    if (held_ <= kept) return false;
    return munmap(pieces_.at(--held_), piece_bytes) == 0;
  }

 private:
  static constexpr std::size_t piece_bytes = std::size_t{4} * 1024 * 1024;

  static void* map(std::size_t pieces) {
    return mmap(nullptr, pieces * piece_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }

  std::mutex mutex_;
  std::array<void*, 8> pieces_{};
  std::size_t held_ = 0;
  std::size_t wanted_ = 0;
};

Reserve& the_reserve() {
  static Reserve reserve;
  return reserve;
}

enum class Work : std::uint8_t { essential, refusable, had_its_piece };

Work& work_of_this_thread() {
  thread_local Work work = Work::essential;
  return work;
}

/// If it returns, the allocation is tried again. Work that has been refused is essential while it unwinds.
void on_failed_allocation() {
  const Work work = std::exchange(work_of_this_thread(), Work::essential);
  const std::size_t kept = work == Work::essential ? 0 : Reserve::kept_from_refusable_work;
  if (work == Work::had_its_piece || !the_reserve().release_piece(kept)) throw std::bad_alloc();
  if (work == Work::refusable) work_of_this_thread() = Work::had_its_piece;
}

}  // namespace

void reserve_memory() {
  // Otherwise the threads' heaps would use up a limit on address space while they are still empty.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread so far.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
  the_reserve().set_full(true);
  the_reserve().fill();
  std::set_new_handler(on_failed_allocation);
}

void release_reserved_memory() {
  the_reserve().set_full(false);
}

void make_room() {
  if (!Reserve::has_room_for(1)) the_reserve().release_piece(0);
}

void claim_heap() {
  const auto first = std::make_unique<char>();
  static_cast<void>(malloc_usable_size(first.get()));  // Or the compiler would leave the allocation out.
}

RefusableWork::RefusableWork() {
  work_of_this_thread() = Work::refusable;
}

RefusableWork::~RefusableWork() {
  work_of_this_thread() = Work::essential;
  the_reserve().fill();
}

}  // namespace tickhall
