#include "app/link_preview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "features/library/levels.hpp"
#include "features/library/readable.hpp"
#include "features/profiles/profile.hpp"
#include "games/registry.hpp"

namespace tickhall::app {
namespace {

using http::LinkPreview;

std::string marked_name(const Player& player) {
  const bool needs_mark = player.kind == PlayerKind::guest && !player.name.starts_with("Guest ");
  return player.name + (needs_mark ? " (guest)" : "");
}
using library::readable;

/// Throws a Refusal if there is no such game or variant. `variant_id` may be empty.
std::string game_title(storage::Database& database, std::string_view game_id, std::string_view variant_id) {
  const games::Game& game = games::game_of(game_id);
  std::string name = readable(game.id);
  if (variant_id.empty()) return name;
  if (games::purpose_of_variant(variant_id) == games::Purpose::daily && game.daily) return name + " · Daily challenge";
  const games::Variant variant = library::variant_of(database, game, variant_id);
  if (!variant.title.empty()) return name + " · " + variant.title;
  return games::is_own_variant_id(variant.id) ? name : name + " · " + readable(variant.id);
}

/// Throws a Refusal for a match that is not stored.
LinkPreview match_preview(storage::Database& database, archive::Archive& archive, std::string_view page,
                          const MatchId& id) {
  const std::optional<matches::StoredMatch> match = archive.find(id);
  if (!match) throw unknown_match(id);
  const matches::Header& header = match->header;
  games::MatchFacts facts = facts_of(header);
  facts.over = match->result.has_value();
  const bool shows_level = may_see({}, facts, games::MatchPart::level);
  const std::string title = game_title(database, header.game, shows_level ? header.variant : "");
  if (page == "match" && header.waiting) return {"Join " + title, "Open the link to take a seat.", true};

  std::vector<std::string> names;
  for (const Player& player : std::span(header.players).first(std::min(header.players.size(), most_seats))) {
    const bool is_bot = player.kind == PlayerKind::bot || is_house_bot(player);
    names.push_back(marked_name(player) + (is_bot ? " (bot)" : ""));
  }
  if (header.players.size() > most_seats)
    names.back() += fmt::format(" and {} more", header.players.size() - most_seats);
  // A lobby's players still come and go.
  const bool named = !header.waiting && !names.empty() && !has_unlisted(header);
  const std::string by = named ? fmt::format(", played by {}", fmt::join(names, ", ")) : "";
  if (page == "replay") return {"Replay of " + title, fmt::format("A match{}. See it again, move by move.", by)};
  return {"Watch " + title, fmt::format("A match{}. Follow it as it happens, or see how it ended.", by)};
}

/// Throws a Refusal if what the link names does not exist.
std::optional<LinkPreview> particular_preview(storage::Database& database, archive::Archive& archive,
                                              const std::vector<std::string>& path) {
  if (path.size() < 2 || path.size() > 3) return std::nullopt;
  const std::string& page = path[0];
  const auto title = [&] { return game_title(database, path[1], path.size() == 3 ? path[2] : ""); };
  if (page == "watch" || page == "replay" || page == "match") return match_preview(database, archive, page, path[1]);
  if (page == "play") return LinkPreview{"Play " + title(), "It starts in your browser, with nothing to install."};
  if (page == "levels") return LinkPreview{title(), "See how others have done on this level, and play it yourself."};
  if (page == "together") return LinkPreview{"Play " + title() + " together", "One link seats everybody.", true};
  if (page == "leaderboards") return LinkPreview{title() + " · Leaderboard", "See who leads, and take them on."};
  if (page == "ratings") return LinkPreview{title() + " · Ratings", "Who wins most when people play together."};
  if (page == "games")
    return LinkPreview{game_title(database, path[1], ""), "Pick a level and play it in your browser."};
  if (page != "players") return std::nullopt;
  const std::string name =
      database.read([&](storage::Connection& sql) { return marked_name(profiles::public_player_of(sql, path[1])); });
  if (path.size() == 3 && path[2] == "live") {
    return LinkPreview{"Watch " + name, fmt::format("Whatever {} is playing, as it happens.", name)};
  }
  return LinkPreview{name, fmt::format("The bests, ratings and recent matches of {}.", name)};
}

LinkPreview general_preview(std::string_view page) {
  // A code is not looked up, or this would be a way to try codes without their limit.
  if (page == "join" || page == "match") return {"Join a match", "Open the link to take a seat.", true};
  if (page == "g") return {"Join a group", "Open the link to see its leaderboards and tournaments."};
  // Nor is a tournament, whose name may be only for its group.
  if (page == "t") return {"Enter a tournament", "Open the link to take part.", true};
  if (page == "tournaments") return {"Tournaments", "A whole room competes, with live standings."};
  if (page == "together") return {"Play together", "From a race of two to a royale of 1,000, with one link."};
  if (page == "daily") return {"Daily challenge", "Everyone gets the same setup, luck of their own, and one try."};
  if (page == "watch") return {"Watch live", "Look over somebody's shoulder as they play."};
  if (page == "tv") return {"Snake TV", "Whoever is playing now, new records and the best recent runs."};
  if (page == "replay") return {"Replay", "See a match again, move by move."};
  if (page == "leaderboards" || page == "ratings" || page == "standings")
    return {"Leaderboards", "See who leads, and take them on."};
  return {};
}

}  // namespace

LinkPreview preview_of(storage::Database& database, archive::Archive& archive, const http::Target& link) {
  if (link.segments.empty()) return {};
  LinkPreview general = general_preview(link.segments.front());
  try {
    return particular_preview(database, archive, link.segments).value_or(general);
  } catch (const std::exception&) {
    return general;  // The page itself says what is wrong, once it asks the API.
  }
}

}  // namespace tickhall::app
