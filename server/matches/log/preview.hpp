#pragma once

#include <memory>

#include "games/simulation.hpp"

namespace tickhall::matches {

/// Shows a match as it would start, in the phase "waiting", and lets nothing happen in it.
std::unique_ptr<games::Simulation> preview_of(const games::Simulation& simulation);

}  // namespace tickhall::matches
