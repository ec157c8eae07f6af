#pragma once

// Links that log a player in once, and let them choose a password without the old one.

#include <chrono>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::accounts {

struct LoginLink {
  /// To follow the server's origin. Its secret comes after a #, so no proxy's log or link preview gets it.
  std::string path;
  Moment expires_at;
};

/// It replaces the player's earlier one. Throws a Refusal for a bot, or a banned or deleted player.
LoginLink make_login_link(storage::Connection& sql, const PlayerId& player, std::chrono::seconds life,
                          std::string_view maker = "");

/// Throws a Refusal if the link is unknown, used or expired, or its player is banned.
Player player_of_link(storage::Connection& sql, std::string_view secret);

void end_login_link(storage::Connection& sql, const PlayerId& player);

void end_login_links_made_by(storage::Connection& sql, const PlayerId& maker);

}  // namespace tickhall::accounts
