#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::web {

/// The parts between separators, without spaces around them. Empty ones are left out.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string ascii_lower(std::string_view text);

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most);

}  // namespace tickhall::web
