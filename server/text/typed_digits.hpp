#pragma once

#include <string>
#include <string_view>

namespace tickhall::text {

/// The digits of a code that somebody typed, in whatever script, as ASCII and without what lies around them.
std::string digits_of(std::string_view typed);

}  // namespace tickhall::text
