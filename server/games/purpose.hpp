#pragma once

#include <cstdint>
#include <string_view>

namespace tickhall::games {

/// What a match is played for.
enum class Purpose : std::uint8_t {
  plain,
  daily,       ///< A player's one try at a day's challenge.
  house_run,   ///< A house bot's solo run, which is there to be watched and is never ranked.
  tournament,  ///< A round for which a tournament has seated its entrants. In the format `best`, matches are plain.
  restored,    ///< The server played it for its player, from a solution in their file.
};

/// As it is stored.
std::string_view name_of(Purpose purpose);
/// Throws for a name that is none.
Purpose purpose_named(std::string_view name);

/// Messages, addresses and replay files have no purpose, and call the daily challenge by this variant.
inline constexpr std::string_view daily_id = "daily";

/// Only for a variant's id in one of those. Where there is a header, read its purpose.
inline Purpose purpose_of_variant(std::string_view id) {
  return id == daily_id ? Purpose::daily : Purpose::plain;
}

}  // namespace tickhall::games
