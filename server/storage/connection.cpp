#include "storage/connection.hpp"

#include <nlohmann/json.hpp>

namespace tickhall::storage {

void to_json(nlohmann::json& json, const Row& row) {
  for (std::size_t next = 0; const std::string& column : row.names()) {
    std::visit([&](const auto& value) { json[column] = value; }, row.values()[next++]);
    if (column.ends_with("_at") && !row.is_null(column)) json[column] = to_iso_8601(row.moment(column));
  }
}

}  // namespace tickhall::storage
