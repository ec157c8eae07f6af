#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/fields.hpp"
#include "support/time.hpp"

namespace tickhall::single_sign_on {

/// What the provider sent cannot be trusted. The text is for the log, so it holds no token, code or secret.
class WrongAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Besides a WrongAnswer, these throw a Refusal for JSON of the wrong shape.

/// The token's claims, or null if no key of the JSON Web Key Set has signed it.
std::optional<Fields> signed_claims(std::string_view token, const Fields& key_set);

struct Expected {
  std::string_view issuer;
  std::string_view client_id;
  std::string_view nonce;
  Moment now;
};

/// As section 3.1.3.7 of OpenID Connect Core says. Returns the subject.
std::string check_claims(const Fields& claims, const Expected& expected);

}  // namespace tickhall::single_sign_on
