#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tickhall::cli {

/// What an operator does to players and results. A running server hears of each through its notices.
std::vector<Command> moderation_commands();

}  // namespace tickhall::cli
