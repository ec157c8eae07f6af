#include "games/purpose.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tickhall::games {
namespace {

constexpr std::array<std::string_view, 5> purpose_names{"plain", "daily", "house_run", "tournament", "restored"};

}  // namespace

std::string_view name_of(Purpose purpose) {
  return purpose_names.at(static_cast<std::size_t>(purpose));
}

Purpose purpose_named(std::string_view name) {
  const auto* const found = std::ranges::find(purpose_names, name);
  if (found == purpose_names.end()) throw std::invalid_argument("the purpose of a match is damaged");
  return static_cast<Purpose>(found - purpose_names.begin());
}

}  // namespace tickhall::games
