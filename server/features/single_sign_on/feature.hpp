#pragma once

#include <functional>
#include <optional>

#include "features/accounts/feature.hpp"
#include "features/single_sign_on/provider.hpp"
#include "protocol/messages/single_sign_on.hpp"

namespace tickhall::single_sign_on {

/// Logging in through an OpenID Connect provider, and linking an account to one.
struct SingleSignOn final : Feature {
  SingleSignOn(accounts::Accounts& accounts, const std::optional<ProviderSettings>& settings,
               std::function<bool()> stopping);

  std::vector<http::Route> routes() override;
  std::vector<Sweep> sweeps() override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

  accounts::Accounts& accounts;
  /// Null without --oidc-issuer.
  std::optional<Provider> provider;
  http::AddressLimit beginnings{messages::counted_sign_ons()};
};

}  // namespace tickhall::single_sign_on
