#include "support/time.hpp"

#include <fmt/chrono.h>

namespace tickhall {

std::string to_iso_8601(Moment moment) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(moment)));
}

}  // namespace tickhall
