#pragma once

// Browsers give a host's cookies to all its ports. So each login has a cookie of its own name, which no other server
// overwrites, and a server heeds and changes only those whose token it knows.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "accounts/players.hpp"
#include "web/http.hpp"
#include "web/settings.hpp"

namespace tickhall::web {

enum class CookieLife : std::uint8_t { lasting, until_the_browser_closes };

void set_login_cookie(Response& response, std::string_view token, CookieLife life, const Settings& settings);

/// This server's cookies in one request. Read them before their logins are changed. It blocks.
class LoginCookies {
 public:
  LoginCookies(const Request& request, accounts::Players& players);

  /// An account's comes before that of a guest, who is back once it has gone.
  [[nodiscard]] std::optional<accounts::Login> login() const;

  /// Starts the life of the login's cookie anew, unless that ends with the browser.
  void renew(Response& response, const Settings& settings) const;

  /// Removes the cookie of `ended`, and every other but a guest's.
  void remove(Response& response, std::string_view ended, const Settings& settings) const;

 private:
  struct Cookie {
    std::string name;
    std::string token;
    /// None if its player is banned.
    std::optional<accounts::Login> login;
  };

  [[nodiscard]] const Cookie* in_use() const;

  /// The newest first.
  std::vector<Cookie> cookies_;
};

}  // namespace tickhall::web
