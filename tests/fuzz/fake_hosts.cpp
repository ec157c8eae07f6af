#include "fuzz/fake_hosts.hpp"

#include <cjose/cjose.h>
#include <fmt/core.h>

#include <memory>

#include "fuzz/target.hpp"

namespace tickhall::fuzz {
namespace {

auto& fake_host() {
  static std::function<outgoing::Answer(const outgoing::Call&)> host;
  return host;
}

const cjose_jwk_t* key_pair() {
  static const cjose_jwk_t* const pair = cjose_jwk_create_EC_random(CJOSE_JWK_EC_P_256, nullptr);
  return pair;
}

}  // namespace

void answer_calls_with(std::function<outgoing::Answer(const outgoing::Call&)> host) {
  fake_host() = std::move(host);
}

std::string provider_key() {
  const std::unique_ptr<char, cjose_dealloc_fn_t> key(cjose_jwk_to_json(key_pair(), false, nullptr),
                                                      cjose_get_dealloc());
  return key.get();
}

std::string signed_token(std::string_view claims) {
  const std::unique_ptr<cjose_header_t, decltype(&cjose_header_release)> header(cjose_header_new(nullptr),
                                                                                cjose_header_release);
  cjose_header_set(header.get(), CJOSE_HDR_ALG, CJOSE_HDR_ALG_ES256, nullptr);
  const std::vector<std::uint8_t> bytes(claims.begin(), claims.end());
  const std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)> jws(
      cjose_jws_sign(key_pair(), header.get(), bytes.data(), bytes.size(), nullptr), cjose_jws_release);
  const char* token = "";
  require(jws && cjose_jws_export(jws.get(), &token, nullptr), "a token can be signed");
  return token;
}

}  // namespace tickhall::fuzz

namespace tickhall::outgoing {

Answer fetch(const Call& call, const std::function<bool()>& /*stopping*/) {
  for (const std::string& header : call.headers) {
    fuzz::require(header.find_first_of("\r\n") == std::string::npos, "a header of a call is one line");
  }
  return fuzz::fake_host()(call);
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char byte : text) encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return encoded;
}

}  // namespace tickhall::outgoing
