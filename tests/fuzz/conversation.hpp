#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "matches/log/store.hpp"

namespace tickhall::fuzz {

struct Recording {
  std::string replay;
  games::Outcome outcome;
  /// The whole match, as a Journal would hold it.
  matches::Batch batch;
};

/// Parses a client message from each line, and plays the match that the first `start` asks for. The length of a
/// message's `match` picks the seat. Whoever still plays at the end resigns. Nothing, if no match was started.
std::optional<Recording> record(std::string_view lines);

}  // namespace tickhall::fuzz
