#pragma once

// How often each error code has been sent, over HTTP or a socket. For any thread.

#include <cstdint>
#include <map>
#include <string_view>

#include "protocol/refusal.hpp"

namespace tickhall::protocol {

void count_refusal(ErrorCode code);
std::map<std::string_view, std::uint64_t> refusal_counts();

}  // namespace tickhall::protocol
