#include "features/single_sign_on/provider.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <span>

#include "features/single_sign_on/id_token.hpp"
#include "http/url.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/single_sign_on.hpp"
#include "support/log.hpp"

namespace tickhall::single_sign_on {
namespace {

using outgoing::percent_encoded;

std::vector<std::uint8_t> bytes_of(std::string_view text) {
  return {text.begin(), text.end()};
}

std::string base64(std::span<const std::uint8_t> bytes, int variant) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), ' ');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::string pkce_challenge(const std::string& verifier) {
  std::array<std::uint8_t, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes_of(verifier).data(), verifier.size());
  return base64(hash, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::string form(std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
  std::string text;
  for (const auto& [name, value] : fields) {
    text += fmt::format("{}{}={}", text.empty() ? "" : "&", name, percent_encoded(value));
  }
  return text;
}

/// An e-mail address is no name to put on a leaderboard.
std::vector<std::string> names_in(const Fields& claims) {
  std::vector<std::string> names;
  for (const std::string_view claim : {"preferred_username", "name", "given_name"}) {
    if (claims.has(claim) && claims.text(claim).find('@') == std::string::npos) names.push_back(claims.text(claim));
  }
  return names;
}

/// Only a code that the standard has, since other text might repeat the secret.
std::string_view token_error(const std::string& body) {
  for (const std::string_view code : {"invalid_client", "invalid_grant", "invalid_request", "invalid_scope",
                                      "unauthorized_client", "unsupported_grant_type"}) {
    if (body.find(fmt::format("\"{}\"", code)) != std::string::npos) return code;
  }
  return "no known error";
}

/// A Refusal from `work` is about the provider's JSON, and so no fault of whoever signs in.
template <typename Work>
auto with_faults_logged(std::string_view step, const Work& work) {
  try {
    return work();
  } catch (const outgoing::NoAnswer& failure) {
    log::warning("The sign-in provider gave no answer.", {{"step", step}, {"why", failure.what()}});
    throw Refusal(errors::provider_failed, messages::provider_away());
  } catch (const std::runtime_error& fault) {
    log::error("The sign-in provider gave a wrong answer.", {{"step", step}, {"why", fault.what()}});
    throw Refusal(errors::provider_failed, messages::provider_wrong());
  }
}

void check_is_up(const outgoing::Answer& answer) {
  if (answer.status >= 500 || answer.status == 429) throw outgoing::NoAnswer(fmt::format("Status {}", answer.status));
}

}  // namespace

std::string Provider::authorization_url(const Challenge& challenge, bool again) {
  const std::string url =
      with_faults_logged("discovery", [this] { return endpoint(configuration(), "authorization_endpoint"); });
  return url + (url.find('?') == std::string::npos ? '?' : '&') +
         form({{"response_type", "code"},
               {"client_id", settings_.client_id},
               {"redirect_uri", challenge.redirect_uri},
               {"scope", "openid profile"},
               {"state", challenge.state},
               {"nonce", challenge.nonce},
               {"code_challenge", pkce_challenge(challenge.verifier)},
               {"code_challenge_method", "S256"}}) +
         (again ? "&prompt=login" : "");
}

bool Provider::has_sent(const Fields& query) {
  if (query.has("iss")) return query.text("iss") == settings_.issuer;
  const Json found = read_json(with_faults_logged("discovery", [this] { return configuration(); }).dump());
  return found.value("authorization_response_iss_parameter_supported", Json()) != true;
}

Identity Provider::redeem(const std::string& code, const Challenge& challenge) {
  const Fields found = with_faults_logged("discovery", [this] { return configuration(); });
  const std::optional<Fields> tokens = with_faults_logged("token", [&]() -> std::optional<Fields> {
    const outgoing::Answer answer = outgoing::fetch(token_call(found, code, challenge), stopping_);
    check_is_up(answer);
    if (answer.status == 200) return Fields::parse(answer.body);
    const std::string_view error = token_error(answer.body);
    if (error == "invalid_grant") return std::nullopt;
    throw WrongAnswer(fmt::format("Status {}, with {}. Check the client's id and secret.", answer.status, error));
  });
  if (!tokens) throw Refusal(errors::sign_on_failed, messages::sign_on_bad_code());
  return with_faults_logged("ID token", [&] {
    const Fields claims = claims_of(tokens->text("id_token"), endpoint(found, "jwks_uri"));
    return Identity{check_claims(claims, {settings_.issuer, settings_.client_id, challenge.nonce, current_moment()}),
                    names_in(claims), tokens->text_or("access_token", "")};
  });
}

std::vector<std::string> Provider::ask_for_names(const Identity& identity) {
  try {
    return with_faults_logged("user info", [&]() -> std::vector<std::string> {
      const Fields found = configuration();
      const bool fits_a_header = std::ranges::all_of(identity.access_token, [](char each) { return each > ' '; });
      if (!found.has("userinfo_endpoint") || !fits_a_header) return {};
      const Fields claims =
          get(endpoint(found, "userinfo_endpoint"), {"Authorization: Bearer " + identity.access_token});
      if (claims.text("sub") != identity.subject) throw WrongAnswer("It is about another subject.");
      return names_in(claims);
    });
  } catch (const Refusal&) {
    return {};
  }
}

Fields Provider::configuration() {
  const std::string& issuer = settings_.issuer;
  const std::string url = issuer + (issuer.ends_with('/') ? "" : "/") + ".well-known/openid-configuration";
  if (const std::optional<Fields> kept = recall(url)) return *kept;
  Fields found = get(url);
  if (found.text("issuer") != issuer) {
    throw WrongAnswer(
        fmt::format("It calls itself {}, which --oidc-issuer must match exactly.", quote(found.text("issuer"))));
  }
  for (const std::string_view name : {"authorization_endpoint", "token_endpoint", "jwks_uri"}) endpoint(found, name);
  keep(url, found);
  return found;
}

std::string Provider::endpoint(const Fields& configuration, std::string_view name) const {
  const std::string& url = configuration.text(name);
  const std::optional<std::string> origin = http::origin_of(url);
  if (!origin || (settings_.issuer.starts_with("https:") && !origin->starts_with("https:"))) {
    throw WrongAnswer(fmt::format("Its {} is no URL, or is less secure than the issuer's.", name));
  }
  return url;
}

outgoing::Call Provider::token_call(const Fields& configuration, const std::string& code,
                                    const Challenge& challenge) const {
  std::vector<std::string> headers{"Accept: application/json"};
  std::string body = form({{"grant_type", "authorization_code"},
                           {"code", code},
                           {"redirect_uri", challenge.redirect_uri},
                           {"code_verifier", challenge.verifier}});
  const std::string& id = settings_.client_id;
  const std::string& secret = settings_.client_secret;
  constexpr std::string_view methods = "token_endpoint_auth_methods_supported";
  if (secret.empty()) {
    body += '&' + form({{"client_id", id}});
  } else if (configuration.has(methods) &&
             std::ranges::count(configuration.texts(methods), "client_secret_basic") == 0) {
    body += '&' + form({{"client_id", id}, {"client_secret", secret}});
  } else {
    const std::string pair = percent_encoded(id) + ':' + percent_encoded(secret);
    headers.push_back("Authorization: Basic " + base64(bytes_of(pair), sodium_base64_VARIANT_ORIGINAL));
  }
  return {endpoint(configuration, "token_endpoint"), std::move(headers), std::move(body)};
}

/// Tokens come only from the provider itself, so nobody else can make this fetch the keys again.
Fields Provider::claims_of(const std::string& token, const std::string& keys_url) {
  if (const std::optional<Fields> keys = recall(keys_url)) {
    if (const std::optional<Fields> claims = signed_claims(token, *keys)) return *claims;
  }
  const Fields keys = get(keys_url);
  const std::optional<Fields> claims = signed_claims(token, keys);
  keep(keys_url, keys);
  if (!claims) throw WrongAnswer("None of the provider's keys has signed the ID token.");
  return *claims;
}

Fields Provider::get(const std::string& url, std::vector<std::string> headers) {
  headers.emplace_back("Accept: application/json");
  const outgoing::Answer answer = outgoing::fetch({url, std::move(headers)}, stopping_);
  check_is_up(answer);
  if (answer.status != 200) throw WrongAnswer(fmt::format("Status {} from {}.", answer.status, quote(url)));
  return Fields::parse(answer.body);
}

std::optional<Fields> Provider::recall(const std::string& url) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(kept_, [now = std::chrono::steady_clock::now()](const auto& each) { return each.second.until < now; });
  const auto found = kept_.find(url);
  return found == kept_.end() ? std::nullopt : std::optional(found->second.document);
}

/// A key that the provider withdraws is believed for this long at most.
void Provider::keep(const std::string& url, const Fields& document) {
  const std::scoped_lock lock(mutex_);
  kept_.insert_or_assign(url, Kept{document, std::chrono::steady_clock::now() + std::chrono::minutes(10)});
}

}  // namespace tickhall::single_sign_on
