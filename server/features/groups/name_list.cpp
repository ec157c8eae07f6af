#include "features/groups/name_list.hpp"

#include <algorithm>
#include <map>

#include "features/accounts/names.hpp"
#include "features/accounts/player_rows.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/messages/groups.hpp"

namespace tickhall::groups {
namespace {

using storage::Connection;

/// `lines` has the line of each key that came before.
std::optional<Message> fault_of(Connection& sql, ListedName& listed, std::map<std::string, std::int64_t>& lines) {
  try {
    if (accounts::login_key(listed.name).empty()) return messages::line_blank();
    listed.name = accounts::tidy_name(listed.name);
    accounts::check_name_is_allowed(sql, listed.name);
  } catch (const Refusal& refusal) {
    return refusal.message();
  }
  std::set<std::string> keys = accounts::name_keys(listed.name);
  for (const std::string& key : keys) {
    if (lines.contains(key)) return messages::line_repeats({.line = lines.at(key)});
  }
  for (const std::string& key : keys) lines.emplace(key, listed.line);
  listed.keys = std::move(keys);
  return std::nullopt;
}

}  // namespace

std::vector<ListedName> read_names(Connection& sql, const Fields& body) {
  const std::vector<Fields> given = body.objects("names");
  if (given.empty()) throw Refusal(errors::bad_list, messages::list_empty());
  if (given.size() > most_cards_at_once) {
    throw Refusal(errors::bad_list, messages::list_too_long({.most = most_cards_at_once, .found = given.size()}));
  }
  std::vector<ListedName> names;
  std::map<std::string, std::int64_t> lines;
  for (const Fields& each : given) {
    ListedName listed{.line = each.has("line") ? each.integer("line", 1) : std::ssize(names) + 1,
                      .name = each.text("name")};
    listed.fault = fault_of(sql, listed, lines);
    names.push_back(std::move(listed));
  }
  return names;
}

void find_holders(Connection& sql, const CardOrder& order, std::span<ListedName> names) {
  std::vector<storage::Parameter> values;
  for (const ListedName& listed : names) {
    for (const std::string& key : listed.keys) values.insert(values.end(), {key, order.group});
  }
  if (values.empty()) return;
  const std::vector<storage::Rows> found = sql.run_for_each(
      R"(SELECT id, name, (SELECT count(*) FROM group_members
                           WHERE group_id = $2 AND group_members.player_id = players.id) AS inside
         FROM name_keys JOIN players ON id = player_id WHERE key = $1)",
      2, values);
  const std::vector<Player> made = holders_of(sql, order);
  std::span rest(found);
  for (ListedName& listed : names) {
    for (const storage::Rows& holders : rest.first(listed.keys.size())) {
      if (holders.empty()) continue;
      const std::string& name = holders[0].text("name");
      if (const auto own = std::ranges::find(made, holders[0].text("id"), &Player::id); own != made.end()) {
        listed.made = *own;
      } else {
        listed.fault = holders[0].integer("inside") > 0 ? messages::line_is_member({.name = name})
                                                        : messages::name_taken({.name = name});
      }
    }
    rest = rest.subspan(listed.keys.size());
  }
}

Json describe_faults(std::span<const ListedName> names) {
  Json faults = Json::array();
  for (const ListedName& listed : names) {
    if (listed.fault) faults.emplace_back(describe(*listed.fault))["line"] = listed.line;
  }
  return {{"faults", faults}};
}

void check_faultless(std::span<const ListedName> names) {
  for (const ListedName& listed : names) {
    if (!listed.fault) continue;
    throw Refusal(errors::bad_list, messages::list_has_faults({.line = listed.line, .reason = *listed.fault}),
                  dump(describe_faults(names)));
  }
}

}  // namespace tickhall::groups
