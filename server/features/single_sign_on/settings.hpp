#pragma once

#include <string>

namespace tickhall::single_sign_on {

/// The flags that begin with --oidc.
struct ProviderSettings {
  std::string issuer;
  std::string client_id;
  /// Empty for a public client.
  std::string client_secret;
  /// Its users need no invitation.
  bool members = false;
  bool replaces_passwords = false;
};

}  // namespace tickhall::single_sign_on
