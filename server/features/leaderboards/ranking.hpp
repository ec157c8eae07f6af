#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/leaderboards/periods.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// The name under which a leaderboard is stored. `by` is the measure that it compares first.
std::string leaderboard_key(std::string_view game, std::string_view records, std::string_view by);

/// Where a result stands: by its measures, signed so that lower is better, then by how early it came.
struct Position {
  std::array<std::int64_t, 2> key{};
  std::int64_t result = 0;

  std::strong_ordering operator<=>(const Position&) const = default;
};

/// Keeps the result as the player's best of each period in which it beats the one before.
void offer_best(storage::Connection& sql, const std::string& leaderboard, const Player& player, Position position,
                Moment finished_at);

struct Entry {
  std::int64_t rank = 0;
  Player player;
  Measures measures;
  /// Empty if it has no replay.
  MatchId match;
  Moment finished_at;
  Position position;
  /// Of its match. Copies of a level share a leaderboard, and ratings come from every variant.
  std::string variant;
  /// Of a rating that rests on too few opponents.
  bool provisional = false;
};

struct Query {
  std::string leaderboard;
  /// From period_key().
  std::string period;
  /// With 0, only the viewer's own entry is read.
  std::int64_t limit = 0;
  /// The `next` of the page before.
  std::optional<std::string> cursor;
  std::optional<PlayerId> viewer;
  /// Puts the viewer in the middle of the page, even a guest or an unlisted account.
  bool around_viewer = false;
  /// Lists bots in place of people.
  bool bots = false;
  /// If it is not empty, only this group's members are listed and ranked. The caller has checked who asks.
  std::string group;
};

struct Page {
  std::vector<Entry> entries;
  std::optional<std::string> next;
  /// The viewer's best, ranked among their own kind. A person has none on a page of bots.
  std::optional<Entry> own;
};

/// Anyone's entry, a guest's too, ranked among their own kind.
std::optional<Entry> entry_of(storage::Connection& sql, const std::string& leaderboard, const std::string& period,
                              const PlayerId& player);

/// What a run has yet to pass.
struct Ladder {
  static constexpr std::size_t most_rungs = 16;

  /// The worst entry of each first key, the worst first. Its rank counts all who have that key or a better one.
  std::vector<Entry> rungs;
  std::optional<Entry> record;
};

/// Its rungs have this first key or a better one. Only the query's leaderboard, period, kind of players and group
/// count.
Ladder read_ladder(storage::Connection& sql, const Query& query, std::int64_t first_key);

/// Throws a Refusal for a cursor that is none of ours.
Page read_page(storage::Connection& sql, const Query& query);

}  // namespace tickhall::leaderboards
