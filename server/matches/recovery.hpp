#pragma once

#include <memory>
#include <variant>

#include "matches/store.hpp"
#include "matches/timeline.hpp"

namespace tickhall::matches {

struct Rebuilt {
  Header header;
  Timeline timeline;
};

/// An unfinished match, a finished one's result, or why there is neither.
using Recovered = std::variant<std::shared_ptr<Rebuilt>, Result, Refusal>;

/// Brings a match that is not in memory back from its log. It blocks, so call it on a worker.
Recovered recover(Store& store, const MatchId& match);

}  // namespace tickhall::matches
