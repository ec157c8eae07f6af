#pragma once

#include <string>

#include "http/request.hpp"
#include "http/settings.hpp"

namespace tickhall::http {

/// What a chat or a search engine shows for a link, as plain text. It names no score, move or solution.
struct LinkPreview {
  /// Empty for the site as a whole.
  std::string title;
  std::string description = "An arcade of games to play alone or together, with live matches and leaderboards.";
  /// It asks its reader to play, so an open server adds that this takes no sign-up.
  bool asks_to_play = title.empty();
};

/// The web client's one page, with this title and description in its head.
Response serve_page(const Request& request, const Settings& settings, const LinkPreview& preview);

/// What a phone calls the site on its home screen.
Response serve_manifest(const Settings& settings);

}  // namespace tickhall::http
