#include "features/groups/codes.hpp"

#include <fmt/core.h>

#include "support/crypto.hpp"
#include "text/typed_digits.hpp"

namespace tickhall::groups {

std::string draw_code(storage::Connection& sql) {
  while (true) {
    std::string code = fmt::format("{:05}{:05}", random_below(100'000), random_below(100'000));
    if (!sql.any("SELECT 1 FROM groups WHERE code = $1", {code})) return code;
  }
}

std::optional<GroupId> group_with_code(storage::Connection& sql, std::string_view typed) {
  const storage::Rows rows = sql.run(R"(SELECT group_id FROM groups JOIN group_members ON group_id = groups.id
                                          JOIN players ON players.id = player_id
                                        WHERE code = $1 AND owner = 1 AND kind <> 'deleted' LIMIT 1)",
                                     {text::digits_of(typed)});
  return rows.empty() ? std::nullopt : std::optional(rows[0].text());
}

}  // namespace tickhall::groups
