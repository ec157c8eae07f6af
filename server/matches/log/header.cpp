#include "matches/log/header.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/house_names.hpp"
#include "protocol/messages/matches.hpp"
#include "protocol/unlisted.hpp"
#include "support/crypto.hpp"

namespace tickhall::matches {
namespace {

bool is_shared(const games::Game& game, std::string_view variant) {
  const games::Variant* known = games::find_variant(game, variant);
  return known != nullptr && known->shared;
}

}  // namespace

Header new_header(MatchId id, const games::Game& game, const games::Variant& variant, std::size_t seats,
                  games::Purpose purpose) {
  Header header{.id = std::move(id),
                .game = std::string(game.id),
                .variant = variant.id,
                .rules = game.rules,
                .setup = variant.setup,
                .records = games::records_of(variant),
                .seats = seats,
                .waiting = seats > 1,
                .purpose = purpose,
                .secret = variant.secret.value_or("")};
  check_seats(game, header);
  fill_randomly(header.seed);
  return header;
}

void check_seats(const games::Game& game, const Header& header) {
  const std::string& variant = header.variant;
  const bool shared = is_shared(game, variant);
  const std::size_t fewest = shared ? 2 : 1;
  const std::size_t most_in_a_race = game.race && !is_daily(header) && !is_house_run(header) ? most_seats : 1;
  const std::size_t most = shared ? games::variant_of(game, variant).seat_limit : most_in_a_race;
  if (header.seats < fewest || header.seats > most) {
    const MessageValue wanted = most == 1 ? MessageValue(1) : messages::seat_range({.least = fewest, .most = most});
    throw Refusal(errors::bad_request,
                  messages::wrong_seat_count({.wanted = wanted, .variant = variant, .game = game.id}));
  }
}

bool is_race(const games::Game& game, const Header& header) {
  return !is_solo(header) && !is_shared(game, header.variant);
}

bool has_seat(const Header& header, const PlayerId& player) {
  return std::ranges::count(header.players, player, &Player::id) > 0;
}

bool has_unlisted(const Header& header) {
  return std::ranges::any_of(header.players, is_unlisted) || (header.host && is_unlisted(*header.host));
}

Player house_bot(std::size_t number) {
  std::string name = house_names.at(number % house_names.size());
  if (number >= house_names.size()) name += fmt::format(" {}", 1 + (number / house_names.size()));
  return {fmt::format("house-{}", number + 1), std::move(name), PlayerKind::house};
}

}  // namespace tickhall::matches
