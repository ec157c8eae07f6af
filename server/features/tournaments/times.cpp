#include "features/tournaments/times.hpp"

#include <fmt/core.h>
#include <unicode/gregocal.h>
#include <unicode/timezone.h>

#include <ctime>
#include <memory>
#include <optional>
#include <stdexcept>

#include "protocol/messages/tournaments.hpp"
#include "support/text.hpp"

namespace tickhall::tournaments {
namespace {

std::optional<Moment> parse_time(const std::string& text) {
  using namespace std::chrono;
  std::tm parts{};
  const char* after_seconds = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &parts);
  if (after_seconds == nullptr) return std::nullopt;
  std::string rest(after_seconds, text.data() + text.size());
  std::string fraction;
  if (rest.starts_with('.')) {
    fraction = rest.substr(1, rest.find_first_not_of(ascii_digits, 1) - 1);
    rest.erase(0, fraction.size() + 1);
  }
  fraction.resize(3, '0');
  const year_month_day date(year(parts.tm_year + 1900), month(static_cast<unsigned>(parts.tm_mon) + 1),
                            day(static_cast<unsigned>(parts.tm_mday)));
  if (!date.ok() || strptime(rest.c_str(), "%z", &parts) != rest.data() + rest.size()) return std::nullopt;
  return sys_days(date) + hours(parts.tm_hour) + minutes(parts.tm_min) + seconds(parts.tm_sec - parts.tm_gmtoff) +
         milliseconds(std::stoi(fraction));
}

std::unique_ptr<icu::TimeZone> zone_named(const std::string& name) {
  return std::unique_ptr<icu::TimeZone>(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(name)));
}

Moment weeks_later(Moment moment, std::int32_t weeks, const icu::TimeZone& zone) {
  UErrorCode status = U_ZERO_ERROR;
  icu::GregorianCalendar calendar(zone, status);
  calendar.setTime(static_cast<UDate>(to_unix_ms(moment)), status);
  calendar.add(UCAL_DATE, 7 * weeks, status);
  const UDate later = calendar.getTime(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(u_errorName(status));
  return from_unix_ms(static_cast<std::int64_t>(later));
}

}  // namespace

Moment time_field(const Fields& body, std::string_view name) {
  if (const std::optional<Moment> moment = parse_time(body.text(name))) return *moment;
  throw Refusal(errors::bad_request, messages::bad_tournament_time({.field = name, .text = body.text(name)}));
}

std::string exact_time(Moment moment) {
  std::string text = to_iso_8601(moment);
  const std::int64_t milliseconds = to_unix_ms(moment) % 1000;
  return milliseconds == 0 ? text : text.insert(text.size() - 1, fmt::format(".{:03}", milliseconds));
}

void check_time_zone(const std::string& zone) {
  if (*zone_named(zone) == icu::TimeZone::getUnknown()) {
    throw Refusal(errors::bad_request, messages::unknown_time_zone({.zone = zone}));
  }
}

Span next_week(const Span& first, const std::string& zone, Moment after, Moment now) {
  const std::unique_ptr<icu::TimeZone> clocks = zone_named(zone);
  for (std::int32_t weeks = 1;; ++weeks) {
    Span span{weeks_later(first.start, weeks, *clocks), weeks_later(first.end, weeks, *clocks)};
    // Its start was in the hour that summer time skips.
    if (span.end <= span.start) span.end = span.start + (first.end - first.start);
    if (span.start > after && span.end > now) return span;
  }
}

}  // namespace tickhall::tournaments
