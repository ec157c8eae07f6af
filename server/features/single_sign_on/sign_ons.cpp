#include "features/single_sign_on/sign_ons.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"
#include "protocol/messages/single_sign_on.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::single_sign_on {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Wish, redirect_uri, next, invite, remember, guest, link)

namespace {

using storage::Connection;

constexpr std::chrono::minutes sign_on_life(15);

std::string state_of(std::string_view secret) {
  return digest(fmt::format("state {}", secret));
}

/// Each has its own, so that two tabs do not spoil each other's.
std::string cookie_name(const std::string& state) {
  return "tickhall_sign_on_" + state.substr(0, 8);
}

}  // namespace

Challenge challenge_of(const std::string& secret, const Wish& wish) {
  return {state_of(secret), digest("nonce " + secret), digest("verifier " + secret), wish.redirect_uri};
}

void set_sign_on_cookie(http::Response& response, const std::string& secret, const http::Settings& settings) {
  accounts::set_cookie(response, cookie_name(state_of(secret)), secret, sign_on_life, settings);
}

void remove_sign_on_cookie(http::Response& response, const std::string& state, const http::Settings& settings) {
  accounts::remove_cookie(response, cookie_name(state), settings);
}

std::string secret_of(const http::Request& request, const std::string& state) {
  const std::string name = cookie_name(state);
  for (const std::string_view pair : split(header(request, "cookie"), ';')) {
    const std::vector<std::string_view> parts = split(pair, '=');
    if (parts.size() == 2 && parts[0] == name && state_of(parts[1]) == state) return std::string(parts[1]);
  }
  throw Refusal(errors::sign_on_failed, messages::sign_on_elsewhere());
}

void store_sign_on(Connection& sql, const std::string& state, const Wish& wish) {
  sql.send("INSERT INTO sign_ons (state, wish, created_at) VALUES ($1, $2, $3)", {state, dump(wish), current_moment()});
}

Wish take_sign_on(Connection& sql, const std::string& state) {
  const storage::Rows rows = sql.run("DELETE FROM sign_ons WHERE state = $1 AND created_at > $2 RETURNING wish",
                                     {state, current_moment() - sign_on_life});
  if (rows.empty()) throw Refusal(errors::sign_on_failed, messages::sign_on_spent({.minutes = sign_on_life.count()}));
  return read_json(rows[0].text()).get<Wish>();
}

}  // namespace tickhall::single_sign_on
