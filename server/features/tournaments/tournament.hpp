#pragma once

// The rows of `tournaments`, and who may see or manage one.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/tournaments/times.hpp"
#include "games/game.hpp"
#include "storage/connection.hpp"

namespace tickhall::tournaments {

using TournamentId = std::string;

enum class Format : std::uint8_t { best, rounds };
enum class Phase : std::uint8_t { upcoming, running, over };

std::string_view name_of(Format format);
std::string_view name_of(Phase phase);

struct Tournament {
  TournamentId id;
  std::string code;
  std::string name;
  Format format = Format::best;
  const games::Game* game = nullptr;
  /// With only their ids and titles.
  std::vector<games::Variant> variants;
  /// The measure that is compared first.
  std::string by;
  std::optional<std::int64_t> tries;
  std::optional<std::int64_t> seats;
  /// Empty once the host is deleted.
  PlayerId host;
  /// Empty unless it is a group's.
  std::string group;
  bool listed = false;
  bool assignment = false;
  /// As on the leaderboards, bots are ranked only among bots.
  bool bots = false;
  Span time;

  bool weekly = false;
  std::string time_zone = "UTC";
  /// What later weeks are counted from.
  Span first_time;
  std::int64_t empty_weeks = 0;
  TournamentId next;

  /// Its results are final.
  bool closed = false;
};

/// It follows from the clock alone, so it is right whether or not a server ran at the start and the end.
Phase phase_of(const Tournament& tournament, Moment now);

/// Whether a match has a score however it ends, as in Snake. Otherwise it is a puzzle.
inline bool has_scores(const games::Game& game) {
  return game.measures.front().best == games::Best::high;
}

/// Throws a Refusal if there is none.
Tournament read_tournament(storage::Connection& sql, std::string_view id);

/// `request_key` may be empty.
void insert_tournament(storage::Connection& sql, const Tournament& tournament, std::string_view request_key);

/// Stores all that can change.
void update_tournament(storage::Connection& sql, const Tournament& tournament);

/// Each may do all that those before it may.
enum class Access : std::uint8_t { none, sees, manages };

/// `player` is empty for a stranger. A group's tournament goes by the group's roles, and any other is open to whoever
/// has its id. A member's bot sees it too.
Access access_to(storage::Connection& sql, const Tournament& tournament, std::string_view player);

/// Throws a Refusal if the player has less. To one who may not see it, it says that there is no such tournament.
Access check_access(storage::Connection& sql, const Tournament& tournament, std::string_view player, Access least);

inline bool shows_standings(const Tournament& tournament, Access access) {
  return access >= (tournament.assignment ? Access::manages : Access::sees);
}

/// Throws a Refusal if it is over.
void check_not_over(const Tournament& tournament, Moment now);

/// Throws a Refusal if it is listed, and the player is shown only to their group.
void check_may_appear(storage::Connection& sql, const Tournament& tournament, const PlayerId& player);

}  // namespace tickhall::tournaments
