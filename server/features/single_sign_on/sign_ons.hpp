#pragma once

// A sign-on is one visit to the provider. Its state, nonce and verifier all follow from one secret, which only a cookie
// of the browser holds. Its row makes it good for one use, at any server.

#include <string>

#include "features/accounts/login_answers.hpp"
#include "features/single_sign_on/provider.hpp"

namespace tickhall::single_sign_on {

/// What its beginning asked for.
struct Wish {
  std::string redirect_uri;
  std::string next;
  std::string invite;
  bool remember = true;
  /// The login of the guest to bring along, or empty.
  LoginId guest;
  /// The login of the account to link, or empty.
  LoginId link;
};

Challenge challenge_of(const std::string& secret, const Wish& wish);

void set_sign_on_cookie(http::Response& response, const std::string& secret, const http::Settings& settings);
void remove_sign_on_cookie(http::Response& response, const std::string& state, const http::Settings& settings);

/// Throws a Refusal unless this browser began the sign-on.
std::string secret_of(const http::Request& request, const std::string& state);

void store_sign_on(storage::Connection& sql, const std::string& state, const Wish& wish);

/// Deletes it. Throws a Refusal if it is unknown, used or too old.
Wish take_sign_on(storage::Connection& sql, const std::string& state);

}  // namespace tickhall::single_sign_on
