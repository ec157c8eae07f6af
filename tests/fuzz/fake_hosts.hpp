#pragma once

// Takes the place of all of server/outgoing, so a fuzzer that links it can call no other host.

#include <functional>
#include <string>
#include <string_view>

#include "outgoing/fetch.hpp"

namespace tickhall::fuzz {

inline constexpr const char* issuer = "https://id.example";
inline constexpr const char* client_id = "hall";

/// It answers every call from now on.
void answer_calls_with(std::function<outgoing::Answer(const outgoing::Call&)> host);

/// A JSON Web Key, which is new in each run.
std::string provider_key();

/// An ID token that this key has signed.
std::string signed_token(std::string_view claims);

}  // namespace tickhall::fuzz
