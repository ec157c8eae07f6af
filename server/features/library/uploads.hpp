#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/library/collections.hpp"
#include "games/game.hpp"
#include "storage/connection.hpp"

/// The collections that belong to one player: files that they brought, and custom levels.
namespace tickhall::library {

/// How long a level outlives its last upload, once it is in nobody's list and has no match or draft.
inline constexpr std::chrono::days unowned_level_lifetime(90);
inline constexpr std::int64_t most_uploads = 1000;

struct Owner {
  std::string_view player;
  std::string_view game;
};

/// What reading a file gave, besides its levels.
struct ImportReport {
  /// Empty if it is not known.
  std::string encoding;
  /// A JSON array.
  std::string skipped;
};

/// A file, ready to be stored.
struct Upload {
  /// It follows from the levels alone.
  std::string id;
  std::string about;
  ImportReport report;
  std::vector<games::Variant> variants;
  /// Of each variant in the file.
  std::vector<std::int64_t> positions;
  std::size_t bytes = 0;
};

/// `name` is the title of a file that has none of its own, and may be empty. Throws a Refusal if it is too long.
Upload upload_of(games::LevelFile file, std::string_view name);

/// One that the owner has already is kept once. Throws a Refusal if there is no room, or a new level lacks its secret.
void add_upload(storage::Connection& sql, const Owner& owner, const Upload& upload);

/// Results stay, and show again if the same levels are brought later. Throws a Refusal if the owner has no such upload.
void remove_upload(storage::Connection& sql, const Owner& owner, std::string_view id);

/// Any one, so that a transaction stays short. False if the player had none left.
bool remove_an_upload(storage::Connection& sql, std::string_view player);

/// Gives all of one player's uploads to another. False if they take that one beyond twice the limits.
bool pass_on_uploads(storage::Connection& sql, std::string_view from, std::string_view to);

/// The newest first.
std::vector<Collection> uploads_of(storage::Connection& sql, const Owner& owner);

std::optional<Collection> find_upload(storage::Connection& sql, const Owner& owner, std::string_view id);

/// These two are for an upload that the owner has.
ImportReport report_of(storage::Connection& sql, const Owner& owner, std::string_view id);
Page page_of_upload(storage::Connection& sql, const Owner& owner, std::string_view id, std::int64_t after,
                    std::int64_t limit);

/// The id of an upload of the player's that holds this level.
std::optional<std::string> upload_with(storage::Connection& sql, std::string_view player, std::string_view game,
                                       std::string_view variant);

}  // namespace tickhall::library
