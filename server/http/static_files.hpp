#pragma once

#include "http/request.hpp"

namespace tickhall::http {

/// Any other path is one that the client routes itself.
bool names_a_file(const Target& target);

/// A file of the web client. Throws a Refusal if there is none.
Response serve_static_file(const Request& request);

/// The client's index.html.
std::string_view page_template();

}  // namespace tickhall::http
