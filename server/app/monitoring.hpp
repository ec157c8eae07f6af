#pragma once

#include <vector>

#include "app/parts.hpp"
#include "features/admin/feature.hpp"

namespace tickhall::app {

/// /healthz, /readyz and /metrics.
std::vector<http::Route> monitoring_routes(Parts& server);

/// It blocks.
admin::Health health_of(Parts& server);

}  // namespace tickhall::app
