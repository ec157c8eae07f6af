#include "web/credentials.hpp"

#include <fmt/core.h>

#include "support/log.hpp"
#include "support/text.hpp"

namespace tickhall::web {
namespace {

constexpr std::string_view cookie_start = "tickhall_login=";

std::optional<std::string_view> bearer_token(const Request& request) {
  const auto words = split(header(request, "authorization"), ' ');
  if (words.empty() || ascii_lower(words[0]) != "bearer") return std::nullopt;
  return words.size() == 2 ? words[1] : "";
}

std::optional<std::string_view> cookie_token(const Request& request) {
  for (const std::string_view cookie : split(header(request, "cookie"), ';')) {
    if (cookie.starts_with(cookie_start)) return cookie.substr(cookie_start.size());
  }
  return std::nullopt;
}

bool is_own_origin(const std::string& origin, const Request& request, const Settings& settings) {
  if (settings.public_origin) return origin == *settings.public_origin;
  // Behind a proxy that ends TLS, the scheme that the browser used is not known here.
  const std::string host(header(request, "host"));
  return origin == origin_of("http://" + host) || origin == origin_of("https://" + host);
}

std::optional<accounts::Login> presented_login(const Request& request, accounts::Players& players) {
  if (const auto token = bearer_token(request)) {
    if (auto login = players.login_of(*token)) return login;
    throw Refusal(errors::login_required, "This token is unknown, or has been logged out.");
  }
  const auto token = cookie_token(request);
  try {
    return token ? players.login_of(*token) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;  // Its player is banned, but the browser may be shared.
  }
}

/// Empty if the request does not say. A browser can give a socket no header, so the socket's address says it.
std::string meant_player(const Request& request) {
  if (request.target.segments == std::vector<std::string>{"api", "v1", "ws"}) {
    if (const auto player = query(request, "player")) return *player;
  }
  return std::string(header(request, "tickhall-player"));
}

Refusal no_login() {
  return {errors::login_required, "This needs a login."};
}

}  // namespace

void check_origin(const Request& request, const Settings& settings) {
  if (!request.headers.contains("origin")) return;
  const std::string_view given = header(request, "origin");
  const std::optional<std::string> origin = origin_of(given);
  if (origin && is_own_origin(*origin, request, settings)) return;

  log::warning("Refused an origin. If it is this server's address, pass it as --public-url.", {{"origin", given}});
  throw Refusal(errors::foreign_origin, "This server does not serve pages of the origin " + quote(given) + ".");
}

std::optional<accounts::Login> login_if_any(const Request& request, accounts::Players& players) {
  constexpr std::string_view nobody = "nobody";
  const std::string meant = meant_player(request);
  if (meant == nobody && request.method == "GET") return std::nullopt;
  std::optional<accounts::Login> login = presented_login(request, players);
  if (meant.empty() || meant == (login ? std::string_view(login->player.id) : nobody)) return login;
  if (!login) throw no_login();
  throw Refusal(errors::other_player, "This request is meant for another player than the one who is logged in.");
}

accounts::Login login_of(const Request& request, accounts::Players& players) {
  if (const auto login = login_if_any(request, players)) return *login;
  throw no_login();
}

accounts::Login account_login_of(const Request& request, accounts::Players& players) {
  accounts::Login login = login_of(request, players);
  if (login.player.kind == PlayerKind::account) return login;
  throw Refusal(errors::account_required, "This needs an account; a guest or a bot cannot do it.");
}

void set_login_cookie(Response& response, std::string_view token, const Settings& settings) {
  constexpr std::chrono::seconds longest_that_browsers_keep = std::chrono::days(400);
  // Browsers drop a Secure cookie that comes over plain HTTP.
  const bool secure = is_https(settings);
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_start, token,
                                token.empty() ? 0 : longest_that_browsers_keep.count(), secure ? "; Secure" : ""));
}

}  // namespace tickhall::web
