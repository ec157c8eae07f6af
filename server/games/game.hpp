#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/random.hpp"
#include "games/simulation.hpp"
#include "protocol/fields.hpp"

namespace tickhall::games {

enum class Best : std::uint8_t { high, low };

struct Measure {
  std::string_view id;
  Best best = Best::high;
};

struct Variant {
  std::string id;
  /// A JSON object. It is stored with every match, so a released variant's must never change.
  std::string setup;
};

/// All that a simulation starts from. The setup may come from a replay file, so a game checks it.
struct Opening {
  int rules = 1;
  Fields setup;
  Seed seed{};
};

struct Game {
  std::string_view id;
  /// The version that new matches are played under. `start` must go on serving all earlier ones.
  int rules = 1;
  /// In their default order.
  std::array<Measure, 2> measures;
  /// The measure that each leaderboard compares first. The other breaks ties.
  std::vector<std::string_view> leaderboards;
  std::vector<Variant> variants;
  std::unique_ptr<Simulation> (*start)(const Opening&) = nullptr;
};

template <typename Rules>
std::unique_ptr<Simulation> start_as(const Opening& opening) {
  return std::make_unique<Rules>(opening);
}

/// Null if the game has none of that id.
const Variant* find_variant(const Game& game, std::string_view id);

/// Throws a Refusal if the game has none of that id.
const Variant& variant_of(const Game& game, std::string_view id);

/// Two numbers that put the better of two results first, on the leaderboard that goes `by` that measure.
std::array<std::int64_t, 2> sort_key(const Game& game, std::string_view by, const Measures& measures);

}  // namespace tickhall::games
