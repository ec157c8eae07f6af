#include "features/accounts/login_cookies.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;

/// Version 0.1.0 gave every cookie just this name.
constexpr std::string_view name_start = "tickhall_login";

std::string name_of(std::string_view token, CookieLife life) {
  return fmt::format("{}_{}{}", name_start, digest(token).substr(0, 8), life == CookieLife::lasting ? "" : "_session");
}

}  // namespace

void set_cookie(Response& response, std::string_view name, std::string_view value,
                std::optional<std::chrono::seconds> life, const Settings& settings) {
  const std::string max_age = life ? fmt::format("; Max-Age={}", life->count()) : "";
  // Browsers drop a Secure cookie that comes over plain HTTP.
  response.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/{}; HttpOnly; SameSite=Lax{}", name, value,
                                                          max_age, is_https(settings) ? "; Secure" : ""));
}

void remove_cookie(Response& response, std::string_view name, const Settings& settings) {
  set_cookie(response, name, "", std::chrono::seconds(0), settings);
}

void set_login_cookie(Response& response, std::string_view token, CookieLife life, const Settings& settings) {
  constexpr std::chrono::seconds longest_that_browsers_keep = std::chrono::days(400);
  set_cookie(response, name_of(token, life), token,
             life == CookieLife::lasting ? std::optional(longest_that_browsers_keep) : std::nullopt, settings);
}

LoginCookies::LoginCookies(const Request& request, Players& players) {
  constexpr std::size_t most_looked_up = 20;
  std::vector<std::string_view> pairs = split(header(request, "cookie"), ';');
  std::erase_if(pairs, [](std::string_view pair) { return !pair.starts_with(name_start); });
  std::ranges::reverse(pairs);  // Browsers list the oldest first.
  pairs.resize(std::min(pairs.size(), most_looked_up));
  for (const std::string_view pair : pairs) {
    const std::vector<std::string_view> parts = split(pair, '=');
    if (parts.size() != 2) continue;
    Cookie cookie{.name = std::string(parts[0]), .token = std::string(parts[1])};
    try {
      cookie.login = players.login_of(cookie.token);
      if (cookie.login) cookies_.push_back(std::move(cookie));
    } catch (const Refusal&) {
      cookies_.push_back(std::move(cookie));  // It counts as no login, since the browser may be shared.
    }
  }
}

std::optional<Login> LoginCookies::login() const {
  const Cookie* cookie = in_use();
  return cookie != nullptr ? cookie->login : std::nullopt;
}

void LoginCookies::renew(Response& response, const Settings& settings) const {
  const Cookie* cookie = in_use();
  if (cookie == nullptr || cookie->name == name_of(cookie->token, CookieLife::until_the_browser_closes)) return;
  set_login_cookie(response, cookie->token, CookieLife::lasting, settings);
  if (cookie->name == name_start) remove_cookie(response, cookie->name, settings);
}

void LoginCookies::remove(Response& response, std::string_view ended, const Settings& settings) const {
  for (const auto& [name, token, login] : cookies_) {
    if (!login || login->id == ended || login->player.kind != PlayerKind::guest)
      remove_cookie(response, name, settings);
  }
}

const LoginCookies::Cookie* LoginCookies::in_use() const {
  const Cookie* guest = nullptr;
  for (const Cookie& cookie : cookies_) {
    if (!cookie.login) continue;
    if (cookie.login->player.kind != PlayerKind::guest) return &cookie;
    if (guest == nullptr) guest = &cookie;
  }
  return guest;
}

}  // namespace tickhall::accounts
