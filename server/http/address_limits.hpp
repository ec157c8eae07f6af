#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "http/request.hpp"
#include "support/allowance.hpp"
#include "support/interface.hpp"

namespace tickhall::http {

/// Allowances that several servers count together. Calls block.
class SharedCount : public Interface {
 public:
  /// Zero if one was taken; otherwise how long to wait.
  virtual Clock::duration take(const std::string& key) = 0;
  virtual void give_back(const std::string& key) = 0;
};

/// How often one address may do something. The bursts are large, so that a whole class can be behind one address.
struct AddressLimit {
  explicit AddressLimit(Message what, Rate rate = {.burst = 120, .interval = std::chrono::seconds(1)})
      : what(std::move(what)), allowances(rate) {}

  /// What is counted, for the refusal: "Too many …".
  Message what;
  Allowances allowances;
  /// Used in place of `allowances`, if several servers count together.
  std::unique_ptr<SharedCount> shared;
};

/// One try at something limited, counted against the address that it comes from.
class Attempt {
 public:
  explicit Attempt(const Request& request) : address_(request.sender), exempt_(request.unlimited) {}

  /// Throws a Refusal if the limit is reached. Each `detail` of an address is counted separately.
  void count(AddressLimit& limit, std::string_view detail = "");

  /// Takes back what was counted.
  void forgive();

 private:
  Address address_;
  bool exempt_;
  std::vector<std::pair<AddressLimit*, std::string>> counted_;
};

}  // namespace tickhall::http
