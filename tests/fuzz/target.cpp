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

void require_of_seeds(bool holds, std::string_view property) {
  static const bool checking = std::getenv("FUZZ_SEEDS") != nullptr;  // NOLINT(concurrency-mt-unsafe): none is set.
  require(holds || !checking, property);
}

void require_json(std::string_view text) {
  if (!Json::accept(text)) require(false, fmt::format("this is valid JSON: {}", text));
}

void require_sendable(const Refusal& refusal) {
  require(!std::string_view(refusal.what()).empty(), "a refusal gives a reason");
  require_json(*protocol::encode(refusal));
}

std::string filled_in(std::string_view input, const Words& words) {
  std::string text(input);
  for (const auto& [word, value] : words) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + value.size())) {
      text.replace(at, word.size(), value);
    }
  }
  return text;
}

}  // namespace tickhall::fuzz
