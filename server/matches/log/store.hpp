#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "support/interface.hpp"

namespace tickhall::matches {

/// What a match of a game with spoilers has given away, and to whom.
struct Showing {
  /// Players without a seat who have begun to watch it.
  std::vector<PlayerId> new_onlookers;
  /// Of a solo match.
  std::int64_t new_hints = 0;
  /// games::solution_on_view() has changed for some seat.
  bool new_solution = false;
  /// Each seat's outcome so far.
  std::vector<games::SeatOutcome> seats;
};

/// How far a match has come since it was last saved.
struct Progress {
  MatchId match;
  Tick tick = 0;
  /// New entries, as JSON objects between commas, and the length of the whole log with them.
  std::string log;
  std::int64_t entries = 0;
  /// Present once the match is over.
  std::optional<games::Outcome> outcome;
  /// A solo match has had its first move since it was last saved.
  bool first_move = false;
  /// The seats that have stopped playing since it was last saved.
  std::vector<SeatIndex> retired;
  /// Set if it has waited through a stop of the server. Its result then bears this date, not that of its saving.
  std::optional<Moment> stopped_at;
  /// Present if it has changed since the match was last saved.
  std::optional<Showing> showing;
};

struct Batch {
  /// New matches, and lobbies whose players have changed. They are stored before the progress.
  std::vector<Header> headers;
  std::vector<Progress> progress;
};

struct SaveReport {
  struct Superseded {
    MatchId match;
    Player player;
  };

  std::vector<Result> results;
  /// Unfinished solo matches whose place a newer one has just taken.
  std::vector<Superseded> superseded;
};

struct StoredMatch {
  Header header;
  Tick tick = 0;
  /// The time since it was saved.
  Tick ticks_since = 0;
  /// Present once the match is over.
  std::optional<Result> result;
};

/// Some of a log's entries.
struct LogPiece {
  /// JSON objects between commas.
  std::string entries;
  /// What to ask for the next piece with, unless this is known to be the last.
  std::optional<std::int64_t> next;
};

/// Both are JSON objects between commas, and either may be empty.
inline void extend_log(std::string& log, std::string_view entries) {
  if (!log.empty() && !entries.empty()) log += ',';
  log += entries;
}

/// Where matches are kept. Calls block, so only workers make them, and they throw on failure.
class Store : public Interface {
 public:
  /// All or nothing.
  virtual SaveReport save(const Batch& batch) = 0;

  virtual std::optional<StoredMatch> find(const MatchId& match) = 0;

  /// The saved log, a piece at a time. Ask with 0 first, and then with each piece's `next`.
  virtual LogPiece log_after(const MatchId& match, std::int64_t entries) = 0;

  /// All of them, as JSON objects between commas.
  std::string log_of(const MatchId& match) {
    std::string log;
    for (std::optional<std::int64_t> next = 0; next;) {
      const LogPiece piece = log_after(match, *next);
      extend_log(log, piece.entries);
      next = piece.next;
    }
    return log;
  }
};

}  // namespace tickhall::matches
