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

/// What one address may do. A whole class behind one address can sign up at once, and one who keeps mistyping a
/// password locks out nobody else.
struct AddressLimits {
  AddressLimit guests{"new guests", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit accounts{"new accounts", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit logins{"logins", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit failed_logins{"failed logins", Allowances({.burst = 100, .interval = std::chrono::seconds(6)})};
  AddressLimit failed_logins_of_a_name{"failed logins for this name",
                                       Allowances({.burst = 10, .interval = std::chrono::seconds(60)})};
  AddressLimit account_changes{"changes to accounts", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit exports{"exports", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit wrong_codes{"wrong codes", Allowances({.burst = 120, .interval = std::chrono::seconds(5)})};
  AddressLimit files{"files", Allowances({.burst = 120, .interval = std::chrono::seconds(5)})};
  AddressLimit replays{"replays", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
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
