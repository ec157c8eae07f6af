#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/settings.hpp"

namespace tickhall::app {

using OnReady = std::function<void(const std::string& url, const std::vector<std::string>& lan_urls)>;

/// Serves until SIGINT or SIGTERM, having told `on_ready` its URLs. Throws an error of one sentence if it cannot start.
/// False if it could not store every match as it stopped. If work is still running then, it ends the process itself.
bool serve(Settings settings, const OnReady& on_ready);

}  // namespace tickhall::app
