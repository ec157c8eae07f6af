#pragma once

#include <functional>
#include <optional>

#include "http/request.hpp"
#include "support/allowance.hpp"

namespace tickhall::http {

/// Works until about the deadline, and gives nothing if it must be called again.
using LongWork = std::function<std::optional<Response>(Clock::time_point deadline)>;

/// For a handler on a pool. Between the turns of its work, requests that have had fewer go first, and the work is
/// dropped if its client has hung up.
inline Response in_turns(LongWork work) {
  constexpr std::chrono::milliseconds turn(2);
  std::optional<Response> response = work(Clock::now() + turn);
  if (response) return std::move(*response);
  return {.next_turn = [work = std::move(work)]() mutable { return in_turns(std::move(work)); }};
}

}  // namespace tickhall::http
