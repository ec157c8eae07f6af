#pragma once

// Both block.

#include "web/http.hpp"

namespace tickhall::web {

struct Site;

/// 200 if every shard answers and the database takes writes. Otherwise 503, with the reason.
Response show_readiness(Site& site);

/// In Prometheus's text format.
Response show_metrics(Site& site);

/// Throws a Refusal unless the request comes from an address of --metrics-from.
void check_may_read_metrics(const Request& request, const Settings& settings);

}  // namespace tickhall::web
