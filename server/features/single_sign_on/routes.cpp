#include <algorithm>

#include "features/accounts/confirmation.hpp"
#include "features/accounts/credentials.hpp"
#include "features/single_sign_on/feature.hpp"
#include "features/single_sign_on/identities.hpp"
#include "features/single_sign_on/sign_ons.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/accounts.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::single_sign_on {
namespace {

using namespace http;
using storage::Connection;

Provider& provider_of(SingleSignOn& feature) {
  if (!feature.provider) throw Refusal(errors::not_found, messages::no_provider());
  return *feature.provider;
}

/// Browsers skip a tab or a line break in an address, and read a backslash as a slash.
std::string way_back(const Fields& body) {
  constexpr std::size_t most_bytes = 4096;
  const std::string next = body.text_or("next", "/account");
  const bool plain = std::ranges::all_of(next, [](char each) { return each > ' '; });
  if (plain && next.size() <= most_bytes && next.starts_with('/') && !next.starts_with("//") &&
      !next.starts_with("/\\")) {
    return next;
  }
  throw Refusal(errors::bad_request, messages::sign_on_bad_next({.most = most_bytes}));
}

/// The server has checked the Origin of a POST, and the provider checks the result against the client's registration.
std::string redirect_uri(const Request& request, const Settings& settings) {
  const std::string by_host = origin_of("http://" + std::string(header(request, "host"))).value_or("");
  return settings.public_origin.value_or(origin_of(header(request, "origin")).value_or(by_host)) + "/login/sign-on";
}

Response begin_sign_on(SingleSignOn& feature, const Request& request) {
  constexpr std::size_t longest_invite = 100;
  Provider& provider = provider_of(feature);
  const Fields body = Fields::parse(request.body);
  const accounts::LoginChoices choices = accounts::login_choices(body);
  const std::optional<Login> login = login_if_any(request, feature.accounts.players);
  const Wish wish{.redirect_uri = redirect_uri(request, feature.accounts.settings),
                  .next = way_back(body),
                  .invite = body.text_or("invite", "").substr(0, longest_invite),
                  .remember = choices.life == accounts::CookieLife::lasting,
                  .guest = choices.bring_guest && login && login->player.kind == PlayerKind::guest ? login->id : ""};
  const std::string secret = random_text(40);
  const Challenge challenge = challenge_of(secret, wish);
  const std::string url = provider.authorization_url(challenge, body.flag_or("again", false));
  feature.accounts.database.write_alongside([&](Connection& sql) { store_sign_on(sql, challenge.state, wish); });
  Response response = json_response(201, {{"url", url}, {"state", challenge.state}});
  set_sign_on_cookie(response, secret, feature.accounts.settings);
  return response;
}

/// A request of its own, since a password is checked on one pool and the provider is called on another.
Response ask_to_link(SingleSignOn& feature, const Request& request) {
  const Login login = account_login_of(request, feature.accounts.players);
  const std::string& issuer = provider_of(feature).settings().issuer;
  const Fields body = Fields::parse(request.body);
  const std::string& state = body.text("state");
  secret_of(request, state);
  const accounts::PasswordProof proof = accounts::confirm(feature.accounts, request, login, body);
  feature.accounts.database.write([&](Connection& sql) {
    if (is_linked(sql, issuer, account_of(sql, proof).id)) {
      throw Refusal(errors::link_refused, messages::already_linked());
    }
    Wish wish = take_sign_on(sql, state);
    wish.link = login.id;
    store_sign_on(sql, state, wish);
  });
  return {.status = 204};
}

Json link_account(SingleSignOn& feature, const std::optional<Login>& current, const Wish& wish,
                  const Identity& identity) {
  feature.accounts.database.write([&](Connection& sql) {
    // A recovery may have ended the login just now, and must leave no link behind.
    if (!current || current->id != wish.link || !sql.any("SELECT 1 FROM logins WHERE id = $1", {wish.link})) {
      throw Refusal(errors::other_player, messages::other_player());
    }
    link_identity(sql, provider_of(feature).settings().issuer, identity.subject, current->player.id);
  });
  return current->player;
}

accounts::Grant grant_account(SingleSignOn& feature, const std::optional<Login>& guest, const Wish& wish,
                              Identity identity) {
  Provider& provider = provider_of(feature);
  const std::string& issuer = provider.settings().issuer;
  storage::Database& database = feature.accounts.database;
  const auto find = [&](Connection& sql) { return account_with(sql, issuer, identity.subject); };
  if (identity.names.empty() && !database.read(find)) identity.names = provider.ask_for_names(identity);
  const accounts::Admission admission = provider.settings().members
                                            ? accounts::vouched_for()
                                            : accounts::Admission{feature.accounts.settings.access, wish.invite};
  return database.write([&](Connection& sql) {
    if (const std::optional<Player> known = find(sql)) return accounts::grant(sql, {random_id(), *known});
    const Login login = accounts::add_account(sql, admission, guest);
    link_identity(sql, issuer, identity.subject, login.player.id);
    return accounts::grant(sql, {login.id, give_first_name(sql, login.player, identity.names)});
  });
}

Response finish_sign_on(SingleSignOn& feature, const Request& request) {
  Provider& provider = provider_of(feature);
  const Fields body = Fields::parse(request.body);
  const std::string& state = body.text("state");
  const std::string secret = secret_of(request, state);
  if (!provider.has_sent(body)) throw Refusal(errors::sign_on_failed, messages::sign_on_other_issuer());
  if (body.has("error")) {
    log::info("The sign-in provider turned somebody away.", {{"error", body.text("error")}});
    throw Refusal(errors::sign_on_failed, messages::sign_on_denied({.error = body.text("error")}));
  }
  const std::string& code = body.text("code");
  const Wish wish =
      feature.accounts.database.write_alongside([&](Connection& sql) { return take_sign_on(sql, state); });
  const Identity identity = provider.redeem(code, challenge_of(secret, wish));

  const accounts::LoginCookies before(request, feature.accounts.players);
  const std::optional<Login> current = login_if_any(request, feature.accounts.players);
  Response response;
  if (wish.link.empty()) {
    const bool bring_guest = current && current->id == wish.guest;
    accounts::Grant grant = grant_account(feature, bring_guest ? current : std::nullopt, wish, identity);
    using enum accounts::CookieLife;
    const accounts::LoginChoices choices{bring_guest, wish.remember ? lasting : until_the_browser_closes};
    if (current && current->id == grant.login.id) {
      feature.accounts.notices.deliver_now();
      response = granted(feature.accounts, grant, choices.life, before, grant.login.id);
    } else {
      response = admitted(feature.accounts, request, [&](Connection&) { return grant; }, choices, before);
    }
  } else {
    response = json_response(201, {{"player", link_account(feature, current, wish, identity)}});
  }
  Json answer = read_json(response.body);
  answer["next"] = wish.next;
  if (current && current->id == wish.guest) answer["guest"] = current->player.id;
  response.body = dump(answer);
  remove_sign_on_cookie(response, state, feature.accounts.settings);
  return response;
}

Response show_ways_in(SingleSignOn& feature, const Request& request) {
  const PlayerId account = account_login_of(request, feature.accounts.players).player.id;
  return json_response(200, feature.accounts.database.read([&](Connection& sql) {
    return Json{{"linked", feature.provider && is_linked(sql, feature.provider->settings().issuer, account)},
                {"password", !accounts::stored_password_hash(sql, account).empty()}};
  }));
}

Response unlink_identity(SingleSignOn& feature, const Request& request) {
  const Login login = account_login_of(request, feature.accounts.players);
  const std::string& issuer = provider_of(feature).settings().issuer;
  feature.accounts.database.read([&](Connection& sql) {
    if (!is_linked(sql, issuer, login.player.id)) throw Refusal(errors::link_refused, messages::not_linked());
    if (!feature.accounts.uses_passwords || accounts::stored_password_hash(sql, login.player.id).empty()) {
      throw Refusal(errors::link_refused, messages::last_way_in());
    }
  });
  const accounts::PasswordProof proof =
      accounts::confirm(feature.accounts, request, login, Fields::parse(request.body));
  feature.accounts.database.write([&](Connection& sql) {
    sql.send("DELETE FROM identities WHERE player_id = $1 AND issuer = $2", {account_of(sql, proof).id, issuer});
    accounts::end_logins(sql, login.player.id, login.id);  // They may be the identity's.
  });
  feature.accounts.notices.deliver_now();
  return {.status = 204};
}

}  // namespace

std::vector<Route> SingleSignOn::routes() {
  return {
      open_to_strangers({"POST", "/sign-ons", Pool::providers, with(*this, begin_sign_on), &beginnings}),
      open_to_strangers({"POST", "/logins/sign-on", Pool::providers, with(*this, finish_sign_on), &accounts.logins}),
      {"GET", "/me/identity", Pool::lookups, with(*this, show_ways_in)},
      {"PUT", "/me/identity", Pool::passwords, with(*this, ask_to_link), &accounts.logins},
      {"POST", "/me/identity/deletion", Pool::passwords, with(*this, unlink_identity), &accounts.logins},
  };
}

}  // namespace tickhall::single_sign_on
