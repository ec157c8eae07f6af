#pragma once

#include <exception>

#include "protocol/refusal.hpp"

namespace tickhall::web {

/// What to tell the person whose request threw. Anything but a Refusal is logged, and its text kept from them.
Refusal refusal_for(const std::exception_ptr& fault);

}  // namespace tickhall::web
