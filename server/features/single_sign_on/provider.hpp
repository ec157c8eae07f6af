#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "features/single_sign_on/settings.hpp"
#include "outgoing/fetch.hpp"
#include "protocol/fields.hpp"

namespace tickhall::single_sign_on {

/// What ties the provider's answer to one sign-on.
struct Challenge {
  std::string state;
  std::string nonce;
  /// Of PKCE.
  std::string verifier;
  std::string redirect_uri;
};

/// Whom the provider vouches for.
struct Identity {
  std::string subject;
  /// What they could be called, the best first.
  std::vector<std::string> names;
  std::string access_token;
};

/// The OpenID Connect provider, which is first called when somebody signs in. Calls block, and may come from several
/// threads. If it is away or wrong, they log why and throw a Refusal.
class Provider {
 public:
  Provider(ProviderSettings settings, std::function<bool()> stopping)
      : settings_(std::move(settings)), stopping_(std::move(stopping)) {}

  [[nodiscard]] const ProviderSettings& settings() const { return settings_; }

  /// Where the browser goes. With `again`, the provider is to ask even somebody whom it remembers.
  std::string authorization_url(const Challenge& challenge, bool again);

  /// Whether the query that the browser came back with is this provider's, as far as RFC 9207 can tell.
  bool has_sent(const Fields& query);

  Identity redeem(const std::string& code, const Challenge& challenge);

  /// Many providers leave names out of the ID token. This throws nothing, since a newcomer can do without them.
  std::vector<std::string> ask_for_names(const Identity& identity);

 private:
  struct Kept {
    Fields document;
    std::chrono::steady_clock::time_point until;
  };

  Fields configuration();
  std::string endpoint(const Fields& configuration, std::string_view name) const;
  outgoing::Call token_call(const Fields& configuration, const std::string& code, const Challenge& challenge) const;
  Fields claims_of(const std::string& token, const std::string& keys_url);
  Fields get(const std::string& url, std::vector<std::string> headers = {});
  std::optional<Fields> recall(const std::string& url);
  void keep(const std::string& url, const Fields& document);

  ProviderSettings settings_;
  std::function<bool()> stopping_;
  std::mutex mutex_;
  /// The configuration and the key set, by URL.
  std::map<std::string, Kept> kept_;
};

}  // namespace tickhall::single_sign_on
