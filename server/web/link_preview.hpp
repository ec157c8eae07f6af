#pragma once

#include <string>

#include "web/url.hpp"

namespace tickhall::web {

struct Site;

/// What a chat or a search engine shows for a link, as plain text. It names no score, move or solution.
struct LinkPreview {
  /// Empty for the hall as a whole.
  std::string title;
  std::string description =
      "An arcade of games to play alone or together, with live matches and leaderboards. No sign-up.";
};

/// It may block on the database. A link to something unknown gets a preview of its kind, or else the hall's.
LinkPreview preview_of(Site& site, const Target& link);

}  // namespace tickhall::web
