#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::http {

/// An IPv6 address, or an IPv4 one mapped into it.
using Address = std::array<std::uint8_t, 16>;

std::optional<Address> parse_address(std::string_view text);

struct Network {
  Address first{};
  unsigned prefix_bits = 0;
};

/// "10.0.0.0/8", "fd00::/8" or a single address.
std::optional<Network> parse_network(std::string_view text);

std::vector<Network> loopback_networks();

bool contains(std::span<const Network> networks, const Address& address);

/// Who really sent a request. X-Forwarded-For is read from the right, and only as far as trusted proxies wrote it.
Address client_address(Address peer, std::string_view forwarded_for, std::span<const Network> trusted_proxies);

/// True if a request began at an `allowed` address, and every proxy that forwarded it is trusted or allowed too. So a
/// proxy that is allowed, but was not declared, lets nobody in who would be refused without it.
bool comes_from(std::span<const Network> allowed, Address peer, std::string_view forwarded_for,
                std::span<const Network> trusted_proxies);

/// What limits count by. One household or host has a whole IPv6 /64.
std::string limit_key(const Address& address);

}  // namespace tickhall::http
