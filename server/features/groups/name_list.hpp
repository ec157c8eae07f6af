#pragma once

// The names that an owner wants accounts for.

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "features/groups/cards.hpp"
#include "protocol/fields.hpp"

namespace tickhall::groups {

inline constexpr std::size_t most_cards_at_once = 200;

struct ListedName {
  /// Where the owner will find it in what they pasted.
  std::int64_t line = 0;
  /// Tidy, unless it has a fault.
  std::string name;
  std::set<std::string> keys;
  std::optional<Message> fault;
  /// The account that the same order has made for it already.
  std::optional<Player> made;
};

/// Reads `names`, and notes what is wrong with each by itself or beside the others. It is too slow for a write. Throws
/// a Refusal for a list that is empty or too long.
std::vector<ListedName> read_names(storage::Connection& sql, const Fields& body);

/// Notes which names are taken, and which this order has made. It takes the same few round trips for any number.
void find_holders(storage::Connection& sql, const CardOrder& order, std::span<ListedName> names);

nlohmann::json describe_faults(std::span<const ListedName> names);

/// Throws a Refusal that has all the faults, if there are any.
void check_faultless(std::span<const ListedName> names);

}  // namespace tickhall::groups
