#pragma once

#include "features/accounts/feature.hpp"
#include "features/base/feature.hpp"

namespace tickhall::groups {

/// Classes, clubs and teams: their members, and the accounts that their owners make.
struct Groups final : Feature {};

}  // namespace tickhall::groups
