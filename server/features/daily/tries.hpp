#pragma once

// The daily challenge: one try at each game a UTC day, for each account and bot.

#include <optional>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "matches/log/header.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::daily {

/// "2026-12-25".
std::string day_of(Moment moment);

/// What one day's leaderboard is kept under. Throws a Refusal for text that is no date.
std::string daily_records(std::string_view day);

/// The day's first moment. Throws a Refusal for text that is no date.
Moment start_of(std::string_view day);

/// The variant whose setup the day's challenge has, in a game whose daily rotates, and else the game's `daily`.
const games::Variant& challenge_of(storage::Connection& sql, const games::Game& game, Moment now);

/// Spends the try of the header's player, gives it the day's setup, and stores the match. Throws a Refusal if it is
/// spent.
void open_daily(storage::Connection& sql, matches::Header header, Epoch server, Moment now);

struct DailyTry {
  MatchId match;
  bool over = false;
};

std::optional<DailyTry> try_of(storage::Connection& sql, const PlayerId& player, std::string_view game,
                               std::string_view day);

}  // namespace tickhall::daily
