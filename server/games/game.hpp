#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/purpose.hpp"
#include "games/random.hpp"
#include "games/simulation.hpp"
#include "protocol/fields.hpp"
#include "protocol/message.hpp"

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
  /// Only for a level that has a title of its own, which no page translates.
  std::string title;
  /// What its leaderboards and solutions are kept under, if not its id. Variants that share it share those.
  std::string records;
  /// Its own rules are for several seats, and need two. Any other variant is solo, and with several seats a race.
  bool shared = false;
  /// A shared variant may allow up to `most_seats_if_large`.
  std::size_t seat_limit = most_seats;
  /// See Level::secret.
  std::optional<std::string> secret;
};

/// A level that someone brought. It becomes a Variant when it is given an id.
struct Level {
  /// In its file, from 1.
  int position = 1;
  std::string setup;
  std::string title;
  std::string records;
  /// What the rules judge it by and no player may see, so it never leaves the server. Only for a game that cannot be
  /// raced. It is empty if the file names such a level without it, and the server must then have the level already.
  std::optional<std::string> secret;
};

struct SkippedLevel {
  int position = 1;
  int line = 1;
  Message reason;
};

void to_json(nlohmann::json& json, const SkippedLevel& level);

struct LevelFile {
  std::vector<Level> levels;
  std::vector<SkippedLevel> skipped;
  /// The text encoding that the file was read in, such as "Shift_JIS". Empty for a game that takes only UTF-8.
  std::string encoding;
  /// How many in the file solve their levels.
  std::size_t solutions = 0;
};

struct SolutionFiles;

/// A level as the catalogue may show it to everybody.
struct PublicLevel {
  /// Without the names and notes that its file had. Its records stay the same.
  std::string setup;
  /// The same for the same puzzle, whatever it is called and however it is turned.
  std::string fingerprint;
  /// Whatever its author wrote that is left in the setup.
  std::vector<std::string> texts;
};

/// Choices about how to read a file, such as its encoding. A game ignores those that it does not know.
using ReadOptions = std::map<std::string, std::string, std::less<>>;

/// Whom a match is played against, which decides how much help a player gets.
enum class Contest : std::uint8_t { none, race, daily };

/// All that a simulation starts from. The setup may come from a replay file, so a game checks it.
struct StartConditions {
  int rules = 1;
  Fields setup;
  Seed seed{};
  /// Who is in each seat.
  std::vector<PlayerKind> seats{PlayerKind::account};
  Contest contest = Contest::none;
  /// The level's secret. A replay file lacks it, so the rules must be able to prove a result without it.
  std::string secret;
};

/// Replays are simulated with today's, whatever their version, so only `house_pace` may change after a release.
struct RaceRules {
  enum class Winner : std::uint8_t { first_to_solve, best_measures };

  Winner winner = Winner::best_measures;
  Tick time_limit = 180 * ticks_per_second;
  /// About how long a house bot takes over each action.
  Tick house_pace = 1;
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
  std::unique_ptr<Simulation> (*start)(const StartConditions&) = nullptr;

  /// Absent for a game that cannot be raced.
  std::optional<RaceRules> race = RaceRules{};
  /// A quick match is of one of these variants, drawn by lot. Empty for a game that has no quick match.
  std::vector<std::string> quick;
  /// The daily challenge, whose id is `daily_id`.
  std::optional<Variant> daily;
  /// If there are any, the daily challenge takes these variants' setups by turns, one a day. Replays are checked
  /// against them, so none may leave the list after a release.
  std::vector<std::string> daily_rotation;
  /// House bots play solo runs of the first game that says so, to keep the live list from being empty.
  bool house_runs = false;

  /// Seeing a solo match gives its solution away. It is then not listed, and its replay is for those who solved the
  /// level.
  bool spoilers = false;
  /// For a game that takes players' levels. Throws a Refusal (bad_file, too_large) for a file of no use at all.
  LevelFile (*read_levels)(std::string_view file, const ReadOptions& options) = nullptr;
  /// Every game that has `read_levels` needs this too.
  PublicLevel (*public_level)(std::string_view setup) = nullptr;
  /// For a game whose solutions can be taken away and brought back.
  const SolutionFiles* solution_files = nullptr;
  /// For a game whose solutions come in files. Returns {"reports":[…]}, with the `Report` of the game's schema for
  /// each. `level` is for solutions that name none, and may be null.
  std::string (*check_solutions)(std::string_view file, const Variant* level) = nullptr;
  /// For a game whose earlier rules could pass a wrong solution. Whether today's rules find this one wrong, given the
  /// setup and seed of its match. It may take seconds.
  bool (*refutes)(std::string_view setup, const Seed& seed, std::string_view solution) = nullptr;
  /// For a game whose measures alone can show that no person played so fast, when the log is gone.
  bool (*too_fast)(const Measures& measures) = nullptr;
};

inline bool has_levels(const Game& game) {
  return game.read_levels != nullptr;
}

/// Null if the game has none of that id.
const Variant* find_variant(const Game& game, std::string_view id);

/// Throws a Refusal if the game has none of that id.
const Variant& variant_of(const Game& game, std::string_view id);

/// True unless the variant may be a stored level, which only the library can find.
inline bool needs_no_library(const Game& game, std::string_view id) {
  return !has_levels(game) || find_variant(game, id) != nullptr;
}

inline const std::string& records_of(const Variant& variant) {
  return variant.records.empty() ? variant.id : variant.records;
}

/// The id of a level that a player brought, which follows from its setup alone.
std::string own_variant_id(std::string_view setup);
bool is_own_variant_id(std::string_view id);

/// Two numbers that put the better of two results first, on the leaderboard that goes `by` that measure.
std::array<std::int64_t, 2> sort_key(const Game& game, std::string_view by, const Measures& measures);

}  // namespace tickhall::games
