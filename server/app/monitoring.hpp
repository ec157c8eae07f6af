#pragma once

#include <vector>

#include "app/parts.hpp"

namespace tickhall::app {

/// /healthz, /readyz and /metrics.
std::vector<http::Route> monitoring_routes(Parts& parts);

}  // namespace tickhall::app
