#pragma once

#include <string>
#include <string_view>

#include "storage/database.hpp"
#include "support/allowance.hpp"

namespace tickhall::cluster {

/// Allowances that all servers count together, in the database. Calls block.
class SharedAllowances {
 public:
  SharedAllowances(storage::Database& database, std::string_view name, Rate rate)
      : database_(&database), name_(name), rate_(rate) {}

  /// Zero if one was taken; otherwise how long to wait.
  Clock::duration take(const std::string& key);
  /// If the database is away, it stays taken.
  void give_back(const std::string& key);

 private:
  /// Keys are addresses, which the database need not know.
  [[nodiscard]] std::string row_key(const std::string& key) const;
  void put_back(storage::Connection& sql, const std::string& key) const;

  storage::Database* database_;
  std::string_view name_;
  Rate rate_;
};

void forget_full_allowances(storage::Connection& sql);

}  // namespace tickhall::cluster
