#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "features/library/uploads.hpp"
#include "games/solution_files.hpp"

namespace tickhall::solution_files {

/// The variant onto which the solutions of a file's level are restored.
struct Destination {
  games::Variant variant;
  /// Which of the uploads brings it, if the server does not have it.
  std::optional<std::size_t> upload;
};

struct Destinations {
  /// By records, for each level that has a solution.
  std::map<std::string, Destination> of_records;
  /// None is stored yet.
  std::vector<library::Upload> uploads;
};

/// Prefers a built-in level, then an installed, a published and the player's own one. `name` is as in upload_of().
Destinations find_destinations(storage::Database& database, const games::Game& game, const PlayerId& player,
                               const games::SolutionFile& file, std::string_view name);

}  // namespace tickhall::solution_files
