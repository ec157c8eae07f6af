#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/settings.hpp"

namespace tickhall::app {

struct Addresses {
  std::string url;
  std::vector<std::string> lan_urls;
  /// Only while there is no admin.
  std::optional<std::string> first_admin_link;
};

using OnReady = std::function<void(const Addresses&)>;

/// Serves until SIGINT or SIGTERM, having told `on_ready` its URLs. Throws an error of one sentence if it cannot start.
/// False if it could not store every match as it stopped. If work is still running then, it ends the process itself.
bool serve(Settings settings, const OnReady& on_ready);

}  // namespace tickhall::app
