#pragma once

#include <string>
#include <string_view>

#include "http/request.hpp"

namespace tickhall::http {

bool accepts_gzip(const Request& request);

/// It is slow, so call it and the two below on a worker.
std::string gzip(std::string_view text);

/// Compresses a large answer, if the request allows it. The answer must hold no secret, such as a token or the id of a
/// player's own level: its length would tell how much of the secret is repeated in the text beside it.
Response compressed(const Request& request, Response response);

/// The same for any answer. Only a GET that carries no login is sure to get no secret.
Response compressed_if_public(const Request& request, Response response);

}  // namespace tickhall::http
