#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "storage/database.hpp"

namespace tickhall::library {

/// A built-in variant, or one that was added. A published one has the catalogue's title. Throws a Refusal if there is
/// none.
games::Variant variant_of(storage::Connection& sql, const games::Game& game, std::string_view id);

/// The same in a transaction of its own.
games::Variant variant_of(storage::Database& database, const games::Game& game, std::string_view id);

/// It is listed in the catalogue, so its id is no secret.
bool is_published(storage::Connection& sql, std::string_view game, std::string_view id);

/// The id of the game that has a level of this id, built in or added. Throws a Refusal if none has.
std::string game_with_level(storage::Connection& sql, std::string_view id);

/// Its id and any title, as a JSON object.
nlohmann::json name_of(const games::Variant& variant);

}  // namespace tickhall::library
