#pragma once

#include <optional>
#include <string_view>

#include "protocol/client_message.hpp"

namespace tickhall::protocol {

/// The fast way to read nearly all that clients send: an input with its fields in the usual order, no spaces, and a
/// short, flat action. It gives what parse_client_message() would, or nothing.
std::optional<ToMatch> read_plain_input(std::string_view text);

}  // namespace tickhall::protocol
