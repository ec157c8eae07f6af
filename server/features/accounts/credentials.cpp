#include "features/accounts/credentials.hpp"

#include "features/accounts/login_cookies.hpp"
#include "protocol/messages/accounts.hpp"
#include "support/text.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;

std::optional<std::string_view> bearer_token(const Request& request) {
  const auto words = split(header(request, "authorization"), ' ');
  if (words.empty() || ascii_lower(words[0]) != "bearer") return std::nullopt;
  return words.size() == 2 ? words[1] : "";
}

std::optional<Login> presented_login(const Request& request, Players& players) {
  if (const auto token = bearer_token(request)) {
    if (auto login = players.login_of(*token)) return login;
    throw Refusal(errors::login_required, messages::unknown_token());
  }
  return LoginCookies(request, players).login();
}

/// Empty if the request does not say. A browser can give a socket no header, so the socket's address says it.
std::string meant_player(const Request& request) {
  if (is_for_socket(request)) {
    if (const auto player = query(request, "player")) return *player;
  }
  return std::string(header(request, "tickhall-player"));
}

Refusal no_login() {
  return {errors::login_required, messages::login_required()};
}

}  // namespace

std::optional<Login> login_if_any(const Request& request, Players& players) {
  constexpr std::string_view nobody = "nobody";
  const std::string meant = meant_player(request);
  if (meant == nobody && request.method == "GET") return std::nullopt;
  std::optional<Login> login = presented_login(request, players);
  if (meant.empty() || meant == (login ? std::string_view(login->player.id) : nobody)) return login;
  if (!login) throw no_login();
  throw Refusal(errors::other_player, messages::other_player());
}

PlayerId viewer_of(const Request& request, Players& players) {
  try {
    const std::optional<Login> login = login_if_any(request, players);
    return login ? login->player.id : "";
  } catch (const Refusal&) {
    return "";
  }
}

Login login_of(const Request& request, Players& players) {
  if (const auto login = login_if_any(request, players)) return *login;
  throw no_login();
}

Login account_login_of(const Request& request, Players& players) {
  Login login = login_of(request, players);
  if (login.player.kind == PlayerKind::account) return login;
  throw Refusal(errors::account_required, messages::account_required());
}

void check_meant_player(const Request& request, Players& players) {
  if (!meant_player(request).empty()) login_if_any(request, players);
}

}  // namespace tickhall::accounts
