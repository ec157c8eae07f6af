#pragma once

#include <functional>
#include <string>

#include "web/settings.hpp"

namespace tickhall::web {

/// Serves until SIGINT or SIGTERM, having told `on_ready` its URL. Throws an error of one sentence if it cannot start.
/// False if it could not store every match as it stopped. If work is still running then, it ends the process itself.
bool serve(const Settings& settings, const std::function<void(const std::string&)>& on_ready);

}  // namespace tickhall::web
