#pragma once

#include <exception>

#include "http/request.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::http {

/// What to tell the person whose request threw. Anything but a Refusal is logged, and its text kept from them.
Refusal refusal_for(const std::exception_ptr& fault);

/// The same as an answer, with `Retry-After` where waiting may help.
Response response_for(const std::exception_ptr& fault);

}  // namespace tickhall::http
