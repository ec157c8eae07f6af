#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace tickhall {

/// A moment in UTC, as precise as it is stored.
using Moment = std::chrono::sys_time<std::chrono::milliseconds>;
using Calendar = std::function<Moment()>;

inline Moment current_moment() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

inline std::int64_t to_unix_ms(Moment moment) {
  return moment.time_since_epoch().count();
}

inline Moment from_unix_ms(std::int64_t milliseconds) {
  return Moment(std::chrono::milliseconds(milliseconds));
}

/// To the second: "2026-12-25T08:00:00Z".
std::string to_iso_8601(Moment moment);

}  // namespace tickhall
