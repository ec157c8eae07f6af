#include "protocol/json.hpp"

namespace tickhall {

Json read_json(std::string_view text) {
  return Json::parse(text);
}

std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tickhall
