#pragma once

#include "features/base/feature.hpp"

namespace tickhall::admin {

/// What admins do to players, results and collections, and the log of it.
struct Admin final : Feature {};

}  // namespace tickhall::admin
