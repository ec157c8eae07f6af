#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "matches/log/log_reader.hpp"
#include "matches/log/withheld_hints.hpp"
#include "support/allowance.hpp"

namespace tickhall::matches {

/// The JSON members "ranked" and, if it is not, "unranked".
std::string write_ranking(const Result& result);

/// The replay file of a finished match. `log` is JSON objects between commas.
std::string write_replay(const Header& header, std::string_view log, const Result& result);

/// The file that players download, written a little at a time. It lacks what hints withheld.
class ReplayWriter {
 public:
  ReplayWriter(const Header& header, const Result& result, LogSource log);

  /// Works until about the deadline, and gives the file once it is whole.
  std::optional<std::string> write(Clock::time_point deadline);

 private:
  LogReader log_;
  std::optional<WithheldHints> withheld_;
  std::string file_;
};

struct Proof {
  std::string game;
  std::string variant;
  games::Outcome outcome;
  /// By seat, as the file states them.
  std::vector<std::optional<Unranked>> unranked_seats;
};

/// Simulates a replay file. Throws a Refusal that says why, unless that gives exactly what the file states.
Proof verify_replay(std::string_view text);

/// The same for the replay file that a stored match would give.
void verify_match(const Header& header, LogReader& log, const Result& result);

}  // namespace tickhall::matches
