#include "fuzz/target.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "protocol/json.hpp"
#include "protocol/server_message.hpp"

namespace tickhall::fuzz {

void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::print(stderr, "Broken: {}\n", property);
  std::abort();
}

void require_json(std::string_view text) {
  if (!Json::accept(text)) require(false, fmt::format("this is valid JSON: {}", text));
}

void require_sendable(const Refusal& refusal) {
  require(!std::string_view(refusal.what()).empty(), "a refusal gives a reason");
  require_json(*protocol::encode(refusal));
}

}  // namespace tickhall::fuzz
