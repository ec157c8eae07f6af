#pragma once

// For sources that write JSON. Headers leave it out, because it costs seconds to compile.

#include <nlohmann/json.hpp>
#include <string>

namespace tickhall {

using Json = nlohmann::json;

/// Unlike Json::dump, this never throws on bad UTF-8.
inline std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tickhall
