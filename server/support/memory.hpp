#pragma once

// What happens when the system refuses memory, as it does under `ulimit -v` or with overcommit off. Not all code can
// take a std::bad_alloc: nlohmann's destructors allocate, and so does whatever reports a failure. So a failed
// allocation draws on a reserve, and the exception goes to the work that can be refused.

#include "support/interface.hpp"

namespace tickhall {

/// Sets aside address space, which costs no real memory. Call it before any thread starts.
void reserve_memory();

/// For the stop, which must start a thread and store every match.
void release_reserved_memory();

/// SQLite and libpq allocate by themselves, and just fail. Call it before essential work tries them again.
void make_room();

/// Call it as a thread starts. Its heap takes 64 MiB of address space at once, which may not be there by its first
/// task.
void claim_heap();

/// While one lives, its thread does work that may fail. That gets one piece of the reserve and then a std::bad_alloc.
class RefusableWork final : public Interface {
 public:
  RefusableWork();
  /// Fills the reserve up again, if it can.
  ~RefusableWork() override;
};

}  // namespace tickhall
