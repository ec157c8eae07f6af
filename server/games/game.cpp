#include "games/game.hpp"

#include <algorithm>

#include "protocol/json.hpp"
#include "protocol/messages/games.hpp"
#include "support/crypto.hpp"

namespace tickhall::games {
namespace {

constexpr std::string_view own_prefix = "own-";

}  // namespace

const Variant* find_variant(const Game& game, std::string_view id) {
  if (id == daily_id) return game.daily ? &*game.daily : nullptr;
  const auto found = std::ranges::find(game.variants, id, &Variant::id);
  return found == game.variants.end() ? nullptr : &*found;
}

const Variant& variant_of(const Game& game, std::string_view id) {
  if (const Variant* variant = find_variant(game, id)) return *variant;
  throw Refusal(errors::unknown_variant, messages::unknown_variant({.game = game.id, .id = id}));
}

std::string own_variant_id(std::string_view setup) {
  constexpr std::size_t digits = 32;
  return std::string(own_prefix) + digest(Fields::parse(setup).dump()).substr(0, digits);
}

bool is_own_variant_id(std::string_view id) {
  return id.starts_with(own_prefix);
}

std::array<std::int64_t, 2> sort_key(const Game& game, std::string_view by, const Measures& measures) {
  const auto key = [&](const Measure& measure) {
    const std::int64_t value = measures.at(std::string(measure.id));
    return measure.best == Best::high ? -value : value;
  };
  const auto& [first, second] = game.measures;
  return by == first.id ? std::array{key(first), key(second)} : std::array{key(second), key(first)};
}

void to_json(Json& json, const SkippedLevel& level) {
  json = describe(level.reason, "reason");
  json.update({{"position", level.position}, {"line", level.line}});
}

}  // namespace tickhall::games
