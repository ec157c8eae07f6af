#include "features/leaderboards/periods.hpp"

#include <fmt/chrono.h>

#include "protocol/messages/leaderboards.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::leaderboards {

Period period_named(std::string_view name) {
  if (name == "all") return Period::all;
  if (name == "week") return Period::week;
  if (name == "day") return Period::day;
  throw Refusal(errors::bad_request, messages::bad_period());
}

std::string period_key(Period period, Moment moment) {
  if (period == Period::all) return "all";
  const std::tm utc = fmt::gmtime(std::chrono::system_clock::to_time_t(moment));
  return period == Period::week ? fmt::format("{:%G-W%V}", utc) : fmt::format("{:%F}", utc);
}

}  // namespace tickhall::leaderboards
