#include "protocol/refusal.hpp"

#include "protocol/json.hpp"

namespace tickhall {

std::string quote(std::string_view text) {
  constexpr std::size_t most_bytes = 80;
  return text.size() <= most_bytes ? dump(text) : dump(std::string(text.substr(0, most_bytes)) + "…");
}

}  // namespace tickhall
