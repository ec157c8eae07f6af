#pragma once

#include <cstdint>
#include <string>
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
  granted,
  known,     ///< The player has it already.
  expired,   ///< None of its levels is stored any more.
  not_yours  ///< Somebody else used this browser.
};

struct ClaimedFile {
  Claim claim = Claim::expired;
  /// Only if the claim is granted.
  Upload upload;
};

/// Finds the file's levels, and judges whether this player can be the one who brought them. It stores nothing.
ClaimedFile claim_file(storage::Connection& sql, const Owner& claimant, const ListedFile& listed);

}  // namespace tickhall::library
