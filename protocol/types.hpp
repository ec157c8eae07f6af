#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall {

using Tick = std::int64_t;
inline constexpr Tick ticks_per_second = 60;

using SeatIndex = std::size_t;
using MatchId = std::string;
using PlayerId = std::string;
using Measures = std::map<std::string, std::int64_t, std::less<>>;

/// Names one run of one server among several. Each new run has a higher one, and a server that is alone has 0.
using Epoch = std::int64_t;

inline constexpr std::size_t most_seats = 8;
/// A match that is opened for more than `most_seats`, as few variants allow, is a large one.
inline constexpr std::size_t most_seats_if_large = 1000;

enum class PlayerKind : std::uint8_t {
  account,
  guest,
  bot,    ///< A program that an account runs.
  house,  ///< One of the server's own bots.
  deleted,
};

/// A player's snake, which is also their picture. The page knows what the numbers look like.
struct Look {
  static constexpr std::uint8_t colours = 12;
  static constexpr std::uint8_t patterns = 8;

  std::uint8_t colour = 0;
  std::uint8_t pattern = 0;

  /// As it is stored.
  [[nodiscard]] std::int64_t number() const { return (std::int64_t{colour} * 256) + pattern; }
  static Look numbered(std::int64_t number) {
    return {static_cast<std::uint8_t>(number / 256), static_cast<std::uint8_t>(number % 256)};
  }
};

struct Player {
  PlayerId id;
  std::string name;
  PlayerKind kind = PlayerKind::account;
  /// Null until they have chosen one.
  std::optional<Look> look;
  /// Only their groups may find them. It is known of a login's player, and of those in a match or a result.
  bool unlisted = false;
};

inline bool is_house_bot(const Player& player) {
  return player.kind == PlayerKind::house;
}

/// Why a result does not count for leaderboards or ratings. Its name is sent and stored.
enum class Unranked : std::uint8_t {
  abandoned,  ///< It ended before it was really played.
  aided,      ///< It had a hint or autoplay, or an undo in 2048.
  house,      ///< A house bot played it.
  pace,       ///< No person could have played so fast.
  pasted,     ///< Its moves were pasted.
  pauses,     ///< It was paused too often.
  refuted,    ///< A later judge found a tape that its machine gets wrong.
  repeated,   ///< The same players have met too often that day.
  seen,       ///< It does not beat a solution that its player had been shown.
  struck,     ///< The operator took it off the leaderboards.
  unsolved,
};

std::string_view name_of(Unranked reason);
/// Null for any other name.
std::optional<Unranked> unranked_named(std::string_view name);

struct RatingChange {
  std::int64_t before = 0;
  std::int64_t after = 0;
  /// The rating after it still rests on too few opponents.
  bool provisional = false;
};

struct SeatResult {
  Player player;
  Measures measures;
  std::int64_t rank = 1;
  std::optional<RatingChange> rating;
  /// Set if this seat alone is unranked, in a ranked match of several.
  std::optional<Unranked> unranked;
};

/// What a finished match proved.
struct Result {
  MatchId match;
  std::string game;
  std::string variant;
  /// Null if it is ranked.
  std::optional<Unranked> unranked;
  std::vector<SeatResult> seats;
  /// What its leaderboards are kept under.
  std::string records;
  /// As in its match's header.
  bool published = false;
};

void to_json(nlohmann::json& json, Unranked reason);
void to_json(nlohmann::json& json, const Player& player);
void to_json(nlohmann::json& json, const RatingChange& rating);
void to_json(nlohmann::json& json, const SeatResult& seat);

std::string dump_measures(const Measures& measures);
Measures parse_measures(const std::string& text);

}  // namespace tickhall
