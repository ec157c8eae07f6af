#pragma once

// The addresses under which other machines in the room reach this one.

#include <string>
#include <vector>

#include "http/request.hpp"
#include "http/settings.hpp"

namespace tickhall::http {

struct InterfaceAddress {
  std::string address;
  /// A cable or Wi-Fi, as opposed to a bridge for containers or a VPN's tunnel.
  bool physical = false;
};

/// Those of the network interfaces that are connected now.
std::vector<InterfaceAddress> interface_addresses();

/// The likeliest first. None unless the server listens on every interface, and none beside a public URL, since pages
/// are then served to no other origin.
std::vector<std::string> lan_urls(const Settings& settings, std::vector<InterfaceAddress> interfaces);

/// It came over loopback, for a name of loopback, and through no proxy.
bool is_from_this_machine(const Request& request);

}  // namespace tickhall::http
