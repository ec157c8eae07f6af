#pragma once

#include <string>
#include <string_view>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"

namespace tickhall::matches {

/// The replay file of a finished match. `log` is JSON objects between commas.
std::string write_replay(const Header& header, std::string_view log, const Result& result);

struct Proof {
  std::string game;
  std::string variant;
  games::Outcome outcome;
};

/// Simulates a replay file. Throws a Refusal that says why, unless that gives exactly what the file states.
Proof verify_replay(std::string_view text);

}  // namespace tickhall::matches
