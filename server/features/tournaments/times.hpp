#pragma once

#include <string>
#include <string_view>

#include "protocol/fields.hpp"
#include "support/time.hpp"

namespace tickhall::tournaments {

struct Span {
  Moment start;
  Moment end;

  bool operator==(const Span&) const = default;
};

/// Throws a Refusal unless the field is a time of RFC 3339.
Moment time_field(const Fields& body, std::string_view name);

/// With its milliseconds if it has any, since a page counts down to it.
std::string exact_time(Moment moment);

/// Throws a Refusal for a name that ICU does not know.
void check_time_zone(const std::string& zone);

/// The first span that lies whole weeks after `first` by the clocks of the zone, starts after `after`, and has not
/// ended by `now`.
Span next_week(const Span& first, const std::string& zone, Moment after, Moment now);

}  // namespace tickhall::tournaments
