#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "matches/log/log_reader.hpp"
#include "protocol/fields.hpp"

namespace tickhall::matches {

/// The longest time between frames while anything moves.
inline constexpr Tick heartbeat = 12;

Refusal match_is_over();

/// Throws a Refusal for a game, a version of its rules or a setup that cannot be played.
std::unique_ptr<games::Simulation> start_simulation(const Header& header, const games::Seed& seed);

/// A simulation in time, and its log. Live play writes the log through it, and recovery and verification read the log
/// back through it, so they cannot disagree. Inputs and events belong to the tick after the one reached.
class Timeline {
 public:
  /// A match ends as if resigned when its log grows this long. With several seats, only those resign who have written
  /// more than their share, so that nobody can end a match for the others.
  static constexpr std::int64_t most_entries = 200'000;
  static constexpr std::size_t most_log_bytes = std::size_t{64} * 1024 * 1024;
  /// With hundreds of seats, a log may have so many entries for each. A share is then as many as a person who steers
  /// eight times a second writes in five minutes, which keeps the longest replay within what `verify` reads.
  static constexpr std::int64_t most_entries_a_seat = 1000;
  static constexpr std::int64_t least_share = 2500;

  /// What to do with a judge's logged answer.
  enum class Verdicts : std::uint8_t { believe, judge_again };

  /// Throws as start_simulation() does. `acks` counts the inputs that the match's lobby has refused.
  explicit Timeline(const Header& header, std::vector<std::int64_t> acks = {});

  /// Steps every tick up to `tick` on which something changes, and jumps over the rest.
  games::Change advance_to(Tick tick);

  /// Acknowledges the input, and logs it if it is taken. Throws the game's Refusal.
  void apply(SeatIndex seat, std::int64_t n, const Fields& action);

  /// True if the event changed anything.
  bool apply_event(SeatIndex seat, games::Event event);

  /// Takes the event of the job that is wanted.
  void answer(const Fields& event);

  /// Call it in place of answer() for a job that keeps failing.
  void give_up_job();

  /// Plays a log's next entry, or all that are left. Throws a Refusal that names one which no match could have written.
  void replay(const LogEntry& entry, Verdicts verdicts);
  void replay(LogReader& log, Verdicts verdicts);

  /// The entries written since the last call, as JSON objects between commas.
  std::string take_log();

  [[nodiscard]] bool has_log() const { return !log_.empty(); }
  [[nodiscard]] Tick tick() const { return tick_; }
  [[nodiscard]] std::optional<Tick> next_wake() const;
  [[nodiscard]] std::int64_t entries() const { return entries_; }
  [[nodiscard]] const std::vector<std::int64_t>& acks() const { return acks_; }
  /// The simulation's, except that a house bot's run is never ranked.
  [[nodiscard]] games::Outcome outcome() const;
  [[nodiscard]] const games::Simulation& simulation() const { return *simulation_; }

 private:
  struct LogSize {
    std::int64_t entries = 0;
    std::size_t bytes = 0;
  };

  /// With `logged_bytes`, the input's entry is only counted.
  void take_input(SeatIndex seat, std::int64_t n, const Fields& action, std::size_t logged_bytes);
  void replay_entry(const LogEntry& entry, Verdicts verdicts);
  void replay_event(SeatIndex seat, const Fields& event, Verdicts verdicts);
  void write_entry(SeatIndex seat, std::string_view fields);
  void count_entry(SeatIndex seat, std::size_t bytes);
  void resign_if_log_is_full(SeatIndex writer);

  Owned<games::Simulation> simulation_;
  Tick tick_ = 0;
  std::vector<std::int64_t> acks_;
  std::int64_t entries_ = 0;
  std::int64_t replayed_ = 0;
  std::size_t log_bytes_ = 0;
  /// By seat. Empty for a solo match, and under rules 1, where all resign.
  std::vector<LogSize> shares_;
  std::string log_;
  bool solo_;
  bool house_run_;
};

}  // namespace tickhall::matches
