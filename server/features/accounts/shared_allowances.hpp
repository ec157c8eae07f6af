#pragma once

#include <string>
#include <string_view>

#include "http/address_limits.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

/// Allowances that all servers count together, in the database. Calls block.
class SharedAllowances final : public http::SharedCount {
 public:
  SharedAllowances(storage::Database& database, std::string_view name, Rate rate)
      : database_(&database), name_(name), rate_(rate) {}

  Clock::duration take(const std::string& key) override;
  /// If the database is away, it stays taken.
  void give_back(const std::string& key) override;

 private:
  /// Keys are addresses, which the database need not know.
  [[nodiscard]] std::string row_key(const std::string& key) const;
  void put_back(storage::Connection& sql, const std::string& key) const;

  storage::Database* database_;
  std::string_view name_;
  Rate rate_;
};

void forget_full_allowances(storage::Connection& sql);

}  // namespace tickhall::accounts
