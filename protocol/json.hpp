#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace tickhall {

using Json = nlohmann::json;

/// Json::parse, compiled once and not in every folder. Text from outside is read with Fields::parse, which has limits.
Json read_json(std::string_view text);

/// Unlike Json::dump, this never throws on bad UTF-8.
std::string dump(const Json& value);

}  // namespace tickhall
