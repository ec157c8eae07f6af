#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::webhooks {

/// A part of an announcement. Only the server's own words may be read as markup by whoever gets them.
struct Piece {
  enum class Kind : std::uint8_t { own, typed, player };

  Kind kind = Kind::own;
  std::string text;
};

inline Piece words(std::string text) {
  return {Piece::Kind::own, std::move(text)};
}

/// Text that somebody typed or uploaded, such as a title.
inline Piece typed(std::string text) {
  return {Piece::Kind::typed, std::move(text)};
}

/// The player's name as it is when the announcement is posted.
inline Piece named(PlayerId player) {
  return {Piece::Kind::player, std::move(player)};
}

/// Queues one line for the webhook inside the caller's transaction, or does nothing if the hall has no webhook. `path`
/// is that of a page to link to, and may be empty. Announce only what everybody in the hall may see.
void announce(storage::Connection& sql, const std::vector<Piece>& pieces, std::string_view path);

}  // namespace tickhall::webhooks
