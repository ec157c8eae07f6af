#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cluster/shared_allowances.hpp"
#include "support/allowance.hpp"
#include "web/http.hpp"
#include "web/settings.hpp"

namespace tickhall::web {

struct AddressLimit {
  /// What is counted, for the refusal: "Too many …".
  std::string_view what;
  Allowances allowances;
  /// Counts in its place, if several servers count together.
  std::optional<cluster::SharedAllowances> shared;
};

/// One try at something limited, counted against the address that it comes from.
class Attempt {
 public:
  Attempt(const Settings& settings, const Request& request);

  /// Throws a Refusal if the limit is reached. `detail` makes a count apart from the address's others.
  void count(AddressLimit& limit, std::string_view detail = "");

  /// Takes back what was counted.
  void forgive();

 private:
  Address address_;
  bool exempt_;
  std::vector<std::pair<AddressLimit*, std::string>> counted_;
};

}  // namespace tickhall::web
