#pragma once

// What the routes that take a secret or give a login share.

#include <string_view>

#include "web/address_limits.hpp"
#include "web/site.hpp"

namespace tickhall::web {

/// A guess at a secret of this name's. It counts as failed until it is forgiven, so that guesses made at the same time
/// cannot slip past. Throws a Refusal if there have been too many.
Attempt count_guess(Site& site, const Request& request, std::string_view name);

/// The answer with the token, and its cookie.
Response granted(const Site& site, const accounts::Grant& grant);

/// The same for an existing account, which takes over the guest that the request came from.
Response admitted(Site& site, const Request& request, const accounts::Grant& grant);

/// The answer that removes the cookie, once the sockets have been told.
Response logged_out(Site& site);

}  // namespace tickhall::web
