#pragma once

// Who may see what. Every list, route, socket message and link preview that shows a match asks may_see().
//
// A level that a player brought is open to whoever has its id, and a running match to whoever has that match's. So
// these ids reach only those whom a player gives them to, and nothing may show them to anybody else.
// Publishing a level opens the matches that begin while it is in the catalogue, and no earlier ones.

#include <cstdint>
#include <string_view>

namespace tickhall::games {

/// The parts of a match that may be hidden.
enum class MatchPart : std::uint8_t {
  live_entry,  ///< That it is running, in the live list.
  id,          ///< Its id, in a list of finished matches such as a leaderboard or a profile.
  level,       ///< Its variant's id and title, given its id.
  play,        ///< Its frames and moves while it runs, given its id.
  replay,      ///< Its log, and the frames of a finished match.
};

/// What the viewer has to do with the match. The default is a stranger.
struct ViewerFacts {
  bool seated = false;
  bool solved_its_level = false;
  /// A variant that the viewer has asked for by its id.
  std::string_view named_variant;
  /// They manage a tournament in which it was played.
  bool marks_it = false;
  /// They may have to judge any result.
  bool admin = false;
};

/// Each default is the value that hides the most, except that of `sealed`.
struct MatchFacts {
  std::string_view game;
  std::string_view variant;
  bool solo = true;
  bool over = true;
  /// It was played in a tournament whose results are not final. Only the database knows, so only `play` and `replay`
  /// go by it.
  bool sealed = false;
  /// Its level is in the catalogue, and was when the match began.
  bool published = false;
};

bool may_see(const ViewerFacts& viewer, const MatchFacts& match, MatchPart part);

}  // namespace tickhall::games
