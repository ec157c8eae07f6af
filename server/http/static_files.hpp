#pragma once

#include "http/request.hpp"

namespace tickhall::http {

/// Any other path is one that the client routes itself.
bool names_a_file(const Target& target);

/// A file of the web client. Throws a Refusal if there is none.
Response serve_static_file(const Request& request);

/// Of a file that every build has.
std::string_view client_file(std::string_view path);

}  // namespace tickhall::http
