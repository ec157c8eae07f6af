#pragma once

#include <optional>
#include <string_view>

#include "protocol/refusal.hpp"

namespace tickhall::fuzz {

/// Each fuzzer defines this. Any exception that leaves it is a finding.
void try_input(std::string_view input);

/// Ends the run with a finding unless the property holds.
void require(bool holds, std::string_view property);

/// Strict JSON in valid UTF-8, since a browser closes a socket that is sent anything else.
void require_json(std::string_view text);

/// It must say something, and be fit to send.
void require_sendable(const Refusal& refusal);

/// What `read` returns, or nothing if it refuses properly.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Refusal& refusal) {
    require_sendable(refusal);
    return std::nullopt;
  }
}

}  // namespace tickhall::fuzz
