#include "features/single_sign_on/identities.hpp"

#include <fmt/core.h>

#include "features/accounts/bans.hpp"
#include "features/accounts/names.hpp"
#include "protocol/messages/single_sign_on.hpp"
#include "support/crypto.hpp"

namespace tickhall::single_sign_on {
namespace {

using storage::Connection;

/// Naming writes nothing before it refuses, so the transaction can go on.
template <typename Naming>
std::optional<Player> unless_name_refused(const Naming& naming) {
  try {
    return naming();
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

std::optional<Player> give_name_like(Connection& sql, const PlayerId& player, const std::string& name) {
  constexpr int most_numbers = 9;
  for (int number = 1; number <= most_numbers; ++number) {
    auto named = unless_name_refused([&] {
      accounts::check_name_is_allowed(sql, accounts::tidy_name(name));  // A number must not get "Admin" through.
      return accounts::give_name(sql, player, number == 1 ? name : fmt::format("{} {}", name, number));
    });
    if (named) return named;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Player> account_with(Connection& sql, std::string_view issuer, std::string_view subject) {
  const storage::Rows rows =
      sql.run(R"(SELECT id, name, kind, look, banned FROM identities JOIN players ON id = player_id
                                        WHERE issuer = $1 AND subject = $2 AND kind = 'account')",
              {issuer, subject});
  return rows.empty() ? std::nullopt : std::optional(accounts::unless_banned(rows[0]));
}

bool is_linked(Connection& sql, std::string_view issuer, const PlayerId& account) {
  return sql.any("SELECT 1 FROM identities WHERE player_id = $1 AND issuer = $2", {account, issuer});
}

void link_identity(Connection& sql, std::string_view issuer, std::string_view subject, const PlayerId& account) {
  if (const std::optional<Player> holder = account_with(sql, issuer, subject)) {
    if (holder->id == account) return;
    throw Refusal(errors::link_refused, messages::identity_taken());
  }
  if (is_linked(sql, issuer, account)) throw Refusal(errors::link_refused, messages::already_linked());
  // A deleted account's row stays until the next sweep.
  sql.send(R"(INSERT INTO identities (issuer, subject, player_id, linked_at) VALUES ($1, $2, $3, $4)
              ON CONFLICT (issuer, subject) DO UPDATE SET player_id = excluded.player_id, linked_at = excluded.linked_at)",
           {issuer, subject, account, current_moment()});
}

Player give_first_name(Connection& sql, const Player& player, std::vector<std::string> names) {
  std::optional<Player> named;
  if (!sql.any("SELECT 1 FROM players WHERE id = $1 AND name_locked = 1", {player.id})) {
    names.push_back(player.name);
    for (auto name = names.begin(); name != names.end() && !named; ++name)
      named = give_name_like(sql, player.id, *name);
  } else {
    named = unless_name_refused([&] { return accounts::give_any_name(sql, player.id, player.name); });
  }
  if (named) return *named;
  const auto give_number = [&] {
    return accounts::give_any_name(sql, player.id, fmt::format("Player {:06}", random_below(1'000'000)));
  };
  for (int tries = 0; tries < 10 && !named; ++tries) named = unless_name_refused(give_number);
  return named ? *named : give_number();
}

}  // namespace tickhall::single_sign_on
