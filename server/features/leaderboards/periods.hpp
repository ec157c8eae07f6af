#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/time.hpp"

namespace tickhall::leaderboards {

enum class Period : std::uint8_t { all, week, day };

inline constexpr std::array periods{Period::all, Period::week, Period::day};

/// Throws a Refusal for any other name than all, week or day.
Period period_named(std::string_view name);

/// Names the period that holds `moment`, by ISO weeks and UTC days: "all", "2026-W52" or "2026-12-25".
std::string period_key(Period period, Moment moment);

}  // namespace tickhall::leaderboards
