#include "storage/connection.hpp"

#include <nlohmann/json.hpp>

namespace tickhall::storage {
namespace {

nlohmann::json value_of(const Row& row, std::string_view column) {
  if (column.ends_with("_at") && !row.is_null(column)) return to_iso_8601(row.moment(column));
  return std::visit([](const auto& value) { return nlohmann::json(value); }, row.at(column));
}

}  // namespace

void to_json(nlohmann::json& json, const Row& row) {
  for (const std::string& column : row.names()) json[column] = value_of(row, column);
}

nlohmann::json json_of(const Row& row, std::initializer_list<std::string_view> columns) {
  nlohmann::json json;
  for (const std::string_view column : columns) json[std::string(column)] = value_of(row, column);
  return json;
}

}  // namespace tickhall::storage
