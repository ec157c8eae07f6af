#pragma once

#include "games/solution_files.hpp"

namespace tickhall::games::sokoban {

/// They are written as SOK, and read in any dialect.
const SolutionFiles& solution_files();

}  // namespace tickhall::games::sokoban
