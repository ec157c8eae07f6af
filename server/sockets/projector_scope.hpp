#pragma once

// All that a projector link opens. Whatever is not listed in projector_scope.cpp is closed to it.

#include "http/request.hpp"
#include "protocol/client_message.hpp"

namespace tickhall::sockets {

bool projector_may_read(const http::Request& request);

/// Throws a Refusal for a malformed topic.
bool projector_may_send(const protocol::ClientMessage& message);

}  // namespace tickhall::sockets
