#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

namespace tickhall::fuzz {

/// Each fuzzer defines this. Any exception that leaves it is a finding.
void try_input(std::string_view input);

/// Ends the run with a finding unless the property holds.
void require(bool holds, std::string_view property);

/// The same, but only while scripts/fuzz.sh checks the seeds, so that none of them falls behind the server unnoticed.
void require_of_seeds(bool holds, std::string_view property);

/// Strict JSON in valid UTF-8, since a browser closes a socket that is sent anything else.
void require_json(std::string_view text);

/// It must say something, and be fit to send.
void require_sendable(const Refusal& refusal);

/// What stands in an input for a text that differs from run to run. None is the start of another.
using Words = std::map<std::string, std::string>;

std::string filled_in(std::string_view input, const Words& words);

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
