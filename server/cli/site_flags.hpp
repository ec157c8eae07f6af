#pragma once

#include "cli/command.hpp"
#include "http/settings.hpp"

namespace tickhall::cli {

/// Reads --access, --site-name, --theme and --embed-origin. Throws a WrongCall.
void read_site_flags(const Arguments& arguments, http::Settings& settings);

}  // namespace tickhall::cli
