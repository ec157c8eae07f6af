#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "support/interface.hpp"

namespace tickhall::storage {

/// The database failed, or is locked for too long.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The database works, but refuses these rows.
class Violation : public Failure, public Lasting {
 public:
  using Failure::Failure;
};

using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view>;

class Row {
 public:
  using Value = std::variant<std::nullptr_t, std::int64_t, std::string>;

  explicit Row(std::vector<Value> values) : values_(std::move(values)) {}

  [[nodiscard]] bool is_null(std::size_t column) const { return values_.at(column).index() == 0; }
  [[nodiscard]] std::int64_t integer(std::size_t column) const { return std::get<std::int64_t>(values_.at(column)); }
  [[nodiscard]] const std::string& text(std::size_t column) const { return std::get<std::string>(values_.at(column)); }
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }

 private:
  std::vector<Value> values_;
};

using Rows = std::vector<Row>;

/// All that features know of the database. Their SQL keeps to what both SQLite and PostgreSQL accept.
class Connection : public Interface {
 public:
  /// One statement, with its parameters written $1, $2 and so on. It is prepared once, so `sql` must hold no values.
  Rows run(std::string_view sql, std::initializer_list<Parameter> parameters = {}) { return run_with(sql, parameters); }
  virtual Rows run_with(std::string_view sql, std::span<const Parameter> parameters) = 0;

  /// Any number of statements.
  virtual void run_script(const std::string& sql) = 0;
};

}  // namespace tickhall::storage
