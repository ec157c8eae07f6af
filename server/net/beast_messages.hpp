#pragma once

// Between Beast's messages and those that routes see.

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "http/request.hpp"

namespace tickhall::net {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;
using BeastResponse = boost::beast::http::response<boost::beast::http::string_body>;

/// Throws a Refusal for a bad address, or a body that could not be read.
http::Request without_body(const BeastRequest& from, const http::Address& peer, const http::Settings& settings);

/// Whether the sender waits for "100 Continue" before the body.
bool awaits_continue(const BeastRequest& request);

BeastResponse beast_response(http::Response from, const BeastRequest& request, bool keep_alive);

}  // namespace tickhall::net
