#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "matches/log/log_reader.hpp"

namespace tickhall::matches {

/// The replay file of a finished match. `log` is JSON objects between commas.
std::string write_replay(const Header& header, std::string_view log, const Result& result);

/// The same from a log that is read a piece at a time.
class ReplayWriter {
 public:
  ReplayWriter(const Header& header, const Result& result, LogSource log);

  /// Reads one more piece. After the last, it gives the file.
  std::optional<std::string> go_on();

 private:
  LogSource log_;
  std::int64_t next_ = 0;
  std::string file_;
};

struct Proof {
  std::string game;
  std::string variant;
  games::Outcome outcome;
};

/// Simulates a replay file. Throws a Refusal that says why, unless that gives exactly what the file states.
Proof verify_replay(std::string_view text);

/// The same for the replay file that a stored match would give.
void verify_match(const Header& header, LogReader& log, const Result& result);

}  // namespace tickhall::matches
