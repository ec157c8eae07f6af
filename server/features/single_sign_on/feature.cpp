#include "features/single_sign_on/feature.hpp"

#include "protocol/json.hpp"

namespace tickhall::single_sign_on {

SingleSignOn::SingleSignOn(accounts::Accounts& accounts, const std::optional<ProviderSettings>& settings,
                           std::function<bool()> stopping)
    : accounts(accounts) {
  if (settings) provider.emplace(*settings, std::move(stopping));
  accounts.uses_passwords = !settings || !settings->replaces_passwords;
}

std::vector<Sweep> SingleSignOn::sweeps() {
  return {old_rows("sign_ons", "created_at", "state", std::chrono::hours(1))};
}

bool SingleSignOn::on_deletion(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM identities WHERE player_id = $1", {player});
  return false;
}

std::string SingleSignOn::on_export(storage::Connection& sql, const PlayerId& player, std::string_view /*cursor*/,
                                    Json& part) {
  for (const storage::Row& row :
       sql.run("SELECT issuer, subject, linked_at FROM identities WHERE player_id = $1 ORDER BY issuer", {player})) {
    part["identities"].push_back(row);
  }
  return "";
}

}  // namespace tickhall::single_sign_on
