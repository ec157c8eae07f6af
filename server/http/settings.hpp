#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "http/address.hpp"

namespace tickhall::http {

enum class Access : std::uint8_t {
  open,
  invite,   ///< A newcomer needs an invitation.
  members,  ///< That, and a stranger is shown nothing.
};

/// Where a server is reached, whom it believes, and whom it lets in.
struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::optional<std::string> public_origin;
  std::vector<Network> trusted_proxies;
  std::vector<Network> unlimited_from;
  Access access = Access::open;
  std::string site_name = "Tickhall";
  /// What the page knows from its start, as `site.NAME`. Strangers can read it. Names are lower-case letters.
  std::map<std::string, std::string> page_facts;
  /// Who may put the TV and watch pages in a frame.
  std::vector<std::string> embed_origins;
  /// For an idle connection, and for each of headers, a body, a response and a socket's message.
  std::chrono::seconds timeout{30};
};

inline bool is_https(const Settings& settings) {
  return settings.public_origin && settings.public_origin->starts_with("https:");
}

}  // namespace tickhall::http
