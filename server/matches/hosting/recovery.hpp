#pragma once

#include <memory>
#include <string>
#include <variant>

#include "matches/delivery/remote_matches.hpp"
#include "matches/log/store.hpp"
#include "matches/log/timeline.hpp"

namespace tickhall::matches {

struct Rebuilt {
  Header header;
  Timeline timeline;
};

struct StoredLobby {
  Header header;
  std::string preview;
};

struct Finished {
  Header header;
  Result result;
  /// A large match's takes too long to encode on a shard.
  Announcement message;
};

struct Elsewhere {
  Epoch server = 0;
};

/// An unfinished match, a finished one's result, or why there is neither.
using Recovered = std::variant<std::shared_ptr<Rebuilt>, StoredLobby, Finished, Elsewhere, Refusal>;

/// Brings a match that is not in memory back from its log. It blocks, so call it on a worker.
Recovered recover(Store& store, RemoteMatches* remote, const MatchId& match);

}  // namespace tickhall::matches
