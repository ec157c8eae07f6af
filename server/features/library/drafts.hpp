#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::library {

/// Unfinished work on a level, as text that only its game's page reads.
struct Draft {
  std::string id;
  std::string name;
  std::string code;
  /// Rises with each save. A change must name the one that it was made from.
  std::int64_t revision = 0;
  Moment saved_at;
};

/// Stands for the variant of a draft that is itself a half-written level.
inline constexpr std::string_view new_level_id = "new-level";

/// Where one player's drafts for one variant are.
struct DraftPlace {
  std::string player;
  std::string game;
  std::string variant;
};

/// The last saved first.
std::vector<Draft> drafts_on(storage::Connection& sql, const DraftPlace& place);

/// Revision 0 makes a new draft. Returns it as saved, and throws a Refusal if it is stale or past a limit.
Draft save_draft(storage::Connection& sql, const DraftPlace& place, Draft draft);

/// Gives all of one player's drafts to another. False if they take that one beyond twice the limits.
bool pass_on_drafts(storage::Connection& sql, const std::string& from, const std::string& to);

void delete_draft(storage::Connection& sql, const DraftPlace& place, const std::string& id, std::int64_t revision);

}  // namespace tickhall::library
