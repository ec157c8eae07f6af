#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "features/library/uploads.hpp"

/// The page of 0.1.0 kept the list of a player's levels in the browser, with no word of whose they were.
namespace tickhall::library {

/// One file or custom level of such a list.
struct ListedFile {
  std::string name;
  std::vector<std::string> variants;
  std::vector<games::SkippedLevel> skipped;
};

enum class Claim : std::uint8_t {
  sole,    ///< The player brought it.
  shared,  ///< The player may have it, but somebody else may have brought it to this browser.
  unsure,  ///< Nothing shows that it is the player's.
  expired  ///< None of its levels is stored any more.
};

struct ClaimedFile {
  Claim claim = Claim::expired;
  /// Whether the player has it already.
  bool known = false;
  Upload upload;
};

/// Finds the file's levels, and judges whether the player of this login brought them. It stores nothing.
ClaimedFile claim_file(storage::Connection& sql, const Owner& claimant, std::string_view login,
                       const ListedFile& listed);

}  // namespace tickhall::library
