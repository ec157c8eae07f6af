#include "support/time.hpp"

#include <fmt/chrono.h>

namespace tickhall {

std::string to_iso_8601(Moment moment) {
  // The system clock's to_time_t() goes through nanoseconds, which overflow after the year 2262.
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(moment).time_since_epoch().count();
  return fmt::format("{:%FT%TZ}", fmt::gmtime(seconds));
}

}  // namespace tickhall
