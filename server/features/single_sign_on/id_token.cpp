#include "features/single_sign_on/id_token.hpp"

#include <cjose/cjose.h>

#include <algorithm>
#include <array>
#include <memory>

#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::single_sign_on {
namespace {

/// With "none" anybody could sign, and with an HMAC anybody who can read the key set.
constexpr std::array<std::string_view, 9> algorithms{"RS256", "RS384", "RS512", "PS256", "PS384",
                                                     "PS512", "ES256", "ES384", "ES512"};

/// A member that a key leaves out rules nothing out.
bool allows(const Fields& key, std::string_view member, std::string_view value) {
  return key.text_or(member, value) == value;
}

/// All that cjose is given of a key.
constexpr std::array<std::string_view, 6> public_members{"kty", "crv", "n", "e", "x", "y"};

/// cjose aborts the process on base64 that is padded after the first character of a group of four.
bool is_wrongly_padded(std::string_view base64) {
  const std::size_t padding = base64.find('=');
  return padding != npos && padding % 4 == 1;
}

/// A token is invalid if it lists an extension that its reader does not know (section 4.1.11 of RFC 7515), and none is
/// known here. Debian's cjose does not look.
bool needs_extensions(cjose_header_t* header) {
  const std::unique_ptr<char, cjose_dealloc_fn_t> list(cjose_header_get_raw(header, "crit", nullptr),
                                                       cjose_get_dealloc());
  return list != nullptr;
}

}  // namespace

std::optional<Fields> signed_claims(std::string_view token, const Fields& key_set) {
  if (std::ranges::any_of(split(token, '.'), is_wrongly_padded)) throw WrongAnswer("The ID token is not in base64.");
  const std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)> jws(
      cjose_jws_import(token.data(), token.size(), nullptr), cjose_jws_release);
  if (!jws) throw WrongAnswer("The ID token is no signed token of an algorithm that is allowed.");
  cjose_header_t* header = cjose_jws_get_protected(jws.get());
  const char* algorithm = cjose_header_get(header, CJOSE_HDR_ALG, nullptr);
  if (algorithm == nullptr || std::ranges::find(algorithms, algorithm) == algorithms.end()) {
    throw WrongAnswer("The ID token is signed with an algorithm that is not allowed.");
  }
  if (needs_extensions(header)) throw WrongAnswer("The ID token needs an extension that is not supported.");
  const char* key_id = cjose_header_get(header, CJOSE_HDR_KID, nullptr);

  for (const Fields& key : key_set.objects("keys")) {
    if (key.text_or("kty", "") != (*algorithm == 'E' ? "EC" : "RSA")) continue;
    if (!allows(key, "use", "sig") || !allows(key, "alg", algorithm)) continue;
    if (key_id != nullptr && !allows(key, "kid", key_id)) continue;
    const auto is_damaged = [&](std::string_view member) { return is_wrongly_padded(key.text_or(member, "")); };
    if (std::ranges::any_of(public_members, is_damaged)) continue;
    const std::string text = key.dump_only(public_members);
    const std::unique_ptr<cjose_jwk_t, decltype(&cjose_jwk_release)> jwk(
        cjose_jwk_import(text.data(), text.size(), nullptr), cjose_jwk_release);
    if (!jwk || !cjose_jws_verify(jws.get(), jwk.get(), nullptr)) continue;
    std::uint8_t* bytes = nullptr;
    std::size_t size = 0;
    if (!cjose_jws_get_plaintext(jws.get(), &bytes, &size, nullptr)) break;
    return Fields::parse(std::string(bytes, bytes + size));
  }
  return std::nullopt;
}

std::string check_claims(const Fields& claims, const Expected& expected) {
  constexpr std::size_t longest_subject = 255;
  constexpr double clocks_may_differ_by = 120;
  const double now = std::chrono::duration<double>(expected.now.time_since_epoch()).count();
  const auto time = [&](std::string_view name) { return read_json(claims.number(name)).get<double>(); };

  if (claims.text("iss") != expected.issuer) throw WrongAnswer("The ID token is from another issuer.");
  const Json audience = read_json(claims.dump()).value("aud", Json());
  const Json client = expected.client_id;
  const bool among_several =
      audience.is_array() && std::find(audience.begin(), audience.end(), client) != audience.end();
  if (audience != client && !among_several) throw WrongAnswer("The ID token is for another client.");
  if (claims.has("azp") ? claims.text("azp") != expected.client_id : audience.size() > 1) {
    throw WrongAnswer("The ID token was not given to this client.");
  }
  if (time("exp") < now - clocks_may_differ_by) throw WrongAnswer("The ID token has expired. Check both clocks.");
  if (std::max(time("iat"), claims.has("nbf") ? time("nbf") : now) > now + clocks_may_differ_by) {
    throw WrongAnswer("The ID token is not valid yet. Check both clocks.");
  }
  if (claims.text("nonce") != expected.nonce) throw WrongAnswer("The ID token has another sign-in's nonce.");
  const std::string& subject = claims.text("sub");
  // PostgreSQL would end the text at a NUL, and so take two subjects for one.
  if (subject.empty() || subject.size() > longest_subject || subject.find('\0') != std::string::npos) {
    throw WrongAnswer("The ID token has no usable subject.");
  }
  return subject;
}

}  // namespace tickhall::single_sign_on
