#include "web/credentials.hpp"

#include "support/log.hpp"
#include "support/text.hpp"
#include "web/login_cookies.hpp"

namespace tickhall::web {
namespace {

std::optional<std::string_view> bearer_token(const Request& request) {
  const auto words = split(header(request, "authorization"), ' ');
  if (words.empty() || ascii_lower(words[0]) != "bearer") return std::nullopt;
  return words.size() == 2 ? words[1] : "";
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
  return LoginCookies(request, players).login();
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

void check_meant_player(const Request& request, accounts::Players& players) {
  if (!meant_player(request).empty()) login_if_any(request, players);
}

}  // namespace tickhall::web
