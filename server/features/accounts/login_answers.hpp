#pragma once

// What the routes that take a secret or give a login share.

#include <functional>
#include <string_view>

#include "features/accounts/feature.hpp"
#include "features/accounts/login_cookies.hpp"
#include "protocol/fields.hpp"

namespace tickhall::accounts {

/// Runs `guess`, which throws a Refusal if its secret of this name's is wrong. It counts as failed while it runs, so
/// that guesses made at the same time cannot slip past, and afterwards only if the secret was wrong. Throws a Refusal
/// if there have been too many.
void count_guess(Accounts& feature, const http::Request& request, std::string_view name,
                 const std::function<void()>& guess);

struct LoginChoices {
  bool bring_guest = true;
  CookieLife life = CookieLife::lasting;
};

LoginChoices login_choices(const Fields& body);

/// The answer with the token. Its cookie takes the place of the request's, but a guest's stays unless it is `ended`.
http::Response granted(const Accounts& feature, const Grant& grant, CookieLife life, const LoginCookies& before,
                       std::string_view ended);

/// The same for an existing player. An account takes over the guest that the request came from, if that was chosen.
/// Both are done in one transaction, so no code or link is spent if the account has no room for the guest's work.
http::Response admitted(Accounts& feature, const http::Request& request, const MakeGrant& make_grant,
                        const LoginChoices& choices, const LoginCookies& before);

/// Makes the account that the request's body describes, and answers with its login.
http::Response sign_up(Accounts& feature, const http::Request& request, const Admission& admission,
                       const OnNewAccount& on_made = nullptr);

/// Runs `end`, which ends the login among others, tells the sockets, and answers with the cookie's removal.
http::Response log_out_by(Accounts& feature, const http::Request& request, const LoginId& login,
                          const std::function<void(storage::Connection&)>& end);

}  // namespace tickhall::accounts
