#pragma once

#include "games/solution_files.hpp"

namespace tickhall::games::manufactoria {

/// They are share codes, which name their levels or hold them.
const SolutionFiles& solution_files();

}  // namespace tickhall::games::manufactoria
