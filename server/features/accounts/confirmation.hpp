#pragma once

#include "features/accounts/feature.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/fields.hpp"

namespace tickhall::accounts {

/// For a change that whoever finds a browser logged in must not make. It takes the body's "password". From an account
/// that has none to log in with, it takes a login of the last few minutes instead. Throws a Refusal otherwise.
PasswordProof confirm(Accounts& feature, const http::Request& request, const Login& login, const Fields& body);

/// Throws a Refusal if single sign-on has replaced them.
void check_passwords_are_used(const Accounts& feature);

}  // namespace tickhall::accounts
