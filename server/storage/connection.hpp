#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "support/interface.hpp"
#include "support/time.hpp"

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

/// A bool is stored as 1 or 0, and a Moment in milliseconds.
struct Parameter : std::variant<std::nullptr_t, std::int64_t, std::string_view> {
  using variant::variant;
  Parameter(Moment moment) : variant(to_unix_ms(moment)) {}
};

inline Parameter or_null(std::optional<std::int64_t> number) {
  return number ? Parameter(*number) : nullptr;
}

class Row {
 public:
  using Value = std::variant<std::nullptr_t, std::int64_t, std::string>;

  /// Of the columns, shared by all rows of a statement.
  using Names = std::shared_ptr<const std::vector<std::string>>;

  Row(Names names, std::vector<Value> values) : names_(std::move(names)), values_(std::move(values)) {}

  // An expression needs a name by AS, since the two databases name it differently. A row's only column needs none.
  [[nodiscard]] bool is_null(std::string_view column = "") const { return at(column).index() == 0; }
  [[nodiscard]] std::int64_t integer(std::string_view column = "") const { return std::get<std::int64_t>(at(column)); }
  [[nodiscard]] const std::string& text(std::string_view column = "") const {
    return std::get<std::string>(at(column));
  }
  [[nodiscard]] Moment moment(std::string_view column = "") const { return from_unix_ms(integer(column)); }
  [[nodiscard]] bool flag(std::string_view column = "") const { return integer(column) != 0; }
  [[nodiscard]] std::optional<std::int64_t> integer_if_any(std::string_view column) const {
    return is_null(column) ? std::nullopt : std::optional(integer(column));
  }
  [[nodiscard]] std::string text_or_empty(std::string_view column) const { return is_null(column) ? "" : text(column); }
  [[nodiscard]] const std::vector<std::string>& names() const { return *names_; }
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }
  [[nodiscard]] const Value& at(std::string_view column) const {
    if (column.empty() && values_.size() == 1) return values_.front();
    const auto found = std::ranges::find(*names_, column);
    if (found == names_->end()) throw std::logic_error("A row has no column \"" + std::string(column) + "\".");
    return values_[static_cast<std::size_t>(found - names_->begin())];
  }

 private:
  Names names_;
  std::vector<Value> values_;
};

using Rows = std::vector<Row>;

/// An object of its columns. One whose name ends in `_at` is given as a time.
void to_json(nlohmann::json& json, const Row& row);

/// The same with only these columns.
nlohmann::json json_of(const Row& row, std::initializer_list<std::string_view> columns);

/// All that features know of the database. Their SQL keeps to what both SQLite and PostgreSQL accept.
class Connection : public Interface {
 public:
  /// One statement, with its parameters written $1, $2 and so on. It is prepared once, so `sql` must hold no values.
  Rows run(std::string_view sql, std::initializer_list<Parameter> parameters = {}) { return run_with(sql, parameters); }
  virtual Rows run_with(std::string_view sql, std::span<const Parameter> parameters) = 0;

  // The same, for the row that there must be, for whether there is any, for a count or the like, and for the text of
  // the first row if there is one.
  Row row(std::string_view sql, std::initializer_list<Parameter> parameters = {}) { return run(sql, parameters).at(0); }
  bool any(std::string_view sql, std::initializer_list<Parameter> parameters = {}) {
    return !run(sql, parameters).empty();
  }
  std::int64_t integer(std::string_view sql, std::initializer_list<Parameter> parameters = {}) {
    return row(sql, parameters).integer();
  }
  std::string text_or_empty(std::string_view sql, std::initializer_list<Parameter> parameters = {}) {
    const Rows rows = run(sql, parameters);
    return rows.empty() ? "" : rows[0].text();
  }

  /// For a statement whose rows are not wanted. It takes no round trip of its own to PostgreSQL, so its Failure may be
  /// thrown by a later call in the transaction, or by the commit.
  void send(std::string_view sql, std::initializer_list<Parameter> parameters = {}) { send_with(sql, parameters); }
  virtual void send_with(std::string_view sql, std::span<const Parameter> parameters) = 0;

  /// Runs a statement once for each `width` of the `values`, all in one round trip, and gives each run's rows.
  virtual std::vector<Rows> run_for_each(std::string_view sql, std::size_t width,
                                         std::span<const Parameter> values) = 0;

  /// Any number of statements.
  virtual void run_script(const std::string& sql) = 0;
};

}  // namespace tickhall::storage
