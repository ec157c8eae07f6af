#pragma once

// Letting a machine define a custom level's task.

#include <cstdint>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// The steps that a defining machine has for the short tapes, and for the listed ones.
inline constexpr std::int64_t short_tapes_budget = 250'000'000;
inline constexpr std::int64_t listed_tapes_budget = 100'000'000;

/// The level whose task is to do as this machine does. Its examples name outputs only if it `rewrites`. It may take a
/// second. `origin` is for a level that has been defined before. Throws BadText for a machine that cannot define it.
Level define(Level custom, const Machine& machine, Domain domain, bool rewrites,
             std::int64_t budget = short_tapes_budget, const std::string& origin = "");

/// A custom level, with its records and its secret if a machine defines it.
games::Level level_to_store(const Level& level);

/// The custom level of a pasted code. With the options "define" and "domain", the code's machine defines its task.
/// Without them, a level that was defined elsewhere takes that machine as its secret, if it gives the same level.
/// Throws BadText or a Refusal.
Level read_own_level(std::string_view code, const ReadOptions& options);

}  // namespace tickhall::games::manufactoria
