#include "matches/header.hpp"

#include <fmt/core.h>

#include <array>

#include "support/crypto.hpp"

namespace tickhall::matches {

Header new_header(MatchId id, const games::Game& game, const games::Variant& variant, std::size_t seats) {
  is_race(game, variant.id, seats);
  Header header{.id = std::move(id),
                .game = std::string(game.id),
                .variant = variant.id,
                .rules = game.rules,
                .setup = variant.setup,
                .records = games::records_of(variant),
                .seats = seats,
                .waiting = seats > 1};
  fill_randomly(header.seed);
  return header;
}

bool is_race(const games::Game& game, std::string_view variant, std::size_t seats) {
  const games::Variant* known = games::find_variant(game, variant);
  const bool shared = known != nullptr && known->shared;
  const std::size_t fewest = shared ? 2 : 1;
  const std::size_t most = shared || (game.race && variant != games::daily_id) ? most_seats : 1;
  if (seats < fewest || seats > most) {
    const std::string wanted = most == 1 ? "1" : fmt::format("{} to {}", fewest, most);
    throw Refusal(errors::bad_request,
                  fmt::format("\"seats\" must be {} in the variant {} of {}.", wanted, quote(variant), game.id));
  }
  return seats > 1 && !shared;
}

Player house_bot(std::size_t number) {
  constexpr std::array<const char*, most_seats> names{"Bolt",    "Cog",   "Gasket",   "Piston",
                                                      "Ratchet", "Rivet", "Sprocket", "Widget"};
  const std::size_t index = number % names.size();
  return {fmt::format("house-{}", index + 1), names.at(index), PlayerKind::house};
}

}  // namespace tickhall::matches
