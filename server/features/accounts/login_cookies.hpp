#pragma once

// Browsers give a host's cookies to all its ports. So each login has a cookie of its own name, which no other server
// overwrites, and a server heeds and changes only those whose token it knows.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/accounts/players.hpp"
#include "http/request.hpp"
#include "http/settings.hpp"

namespace tickhall::accounts {

enum class CookieLife : std::uint8_t { lasting, until_the_browser_closes };

/// Without a `life`, it ends with the browser.
void set_cookie(http::Response& response, std::string_view name, std::string_view value,
                std::optional<std::chrono::seconds> life, const http::Settings& settings);
void remove_cookie(http::Response& response, std::string_view name, const http::Settings& settings);

void set_login_cookie(http::Response& response, std::string_view token, CookieLife life,
                      const http::Settings& settings);

/// This server's cookies in one request. Read them before their logins are changed. It blocks.
class LoginCookies {
 public:
  LoginCookies(const http::Request& request, Players& players);

  /// An account's comes before that of a guest, who is back once it has gone.
  [[nodiscard]] std::optional<Login> login() const;

  /// Starts the life of the login's cookie anew, unless that ends with the browser.
  void renew(http::Response& response, const http::Settings& settings) const;

  /// Removes the cookie of `ended`, and every other but a guest's.
  void remove(http::Response& response, std::string_view ended, const http::Settings& settings) const;

 private:
  struct Cookie {
    std::string name;
    std::string token;
    /// None if its player is banned.
    std::optional<Login> login;
  };

  [[nodiscard]] const Cookie* in_use() const;

  /// The newest first.
  std::vector<Cookie> cookies_;
};

}  // namespace tickhall::accounts
