#include "features/single_sign_on/feature.hpp"

#include "features/single_sign_on/sign_ons.hpp"
#include "protocol/json.hpp"

namespace tickhall::single_sign_on {

SingleSignOn::SingleSignOn(accounts::Accounts& accounts, const std::optional<ProviderSettings>& settings,
                           std::function<bool()> stopping)
    : accounts(accounts) {
  if (settings) provider.emplace(*settings, std::move(stopping));
  accounts.uses_passwords = !settings || !settings->replaces_passwords;
}

std::vector<Sweep> SingleSignOn::sweeps() {
  return {abandoned_sign_ons()};
}

bool SingleSignOn::on_deletion(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM identities WHERE player_id = $1", {player});
  return false;
}

std::string SingleSignOn::on_export(storage::Connection& sql, const PlayerId& player, std::string_view /*cursor*/,
                                    Json& part) {
  for (const storage::Row& row :
       sql.run("SELECT issuer, subject, linked_at FROM identities WHERE player_id = $1 ORDER BY issuer", {player})) {
    part["identities"].push_back({{"issuer", row.text("issuer")},
                                  {"subject", row.text("subject")},
                                  {"linked_at", to_iso_8601(row.moment("linked_at"))}});
  }
  return "";
}

}  // namespace tickhall::single_sign_on
