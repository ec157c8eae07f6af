#include "http/address.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::http {
namespace {

constexpr unsigned all_bits = 128;
constexpr Network all_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

bool written_as_ipv4(std::string_view text) {
  return text.find(':') == std::string_view::npos;
}

Address masked(Address address, unsigned bits) {
  for (std::uint8_t& byte : address) {
    const unsigned kept = std::min(bits, 8U);
    byte &= static_cast<std::uint8_t>(0xFF00U >> kept);
    bits -= kept;
  }
  return address;
}

/// One entry of X-Forwarded-For. Some proxies add the port, as in "203.0.113.7:4711" or "[2001:db8::7]:4711".
std::optional<Address> parse_hop(std::string_view hop) {
  const std::size_t colon = hop.rfind(':');
  const bool has_port =
      colon != std::string_view::npos && (hop.find(':') == colon || hop.substr(0, colon).ends_with(']'));
  if (has_port && !parse_integer(hop.substr(colon + 1), 0, UINT16_MAX)) return std::nullopt;
  if (has_port) hop = hop.substr(0, colon);
  if (hop.starts_with('[') && hop.ends_with(']')) hop = hop.substr(1, hop.size() - 2);
  return parse_address(hop.substr(0, hop.find('%')));  // A link-local address may name its interface.
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  const std::string as_ipv6 = (written_as_ipv4(text) ? "::ffff:" : "") + std::string(text);
  const bool dotted_if_ipv4 = !written_as_ipv4(text) || text.find('.') != std::string_view::npos;
  Address address{};
  if (!dotted_if_ipv4 || inet_pton(AF_INET6, as_ipv6.c_str(), address.data()) != 1) return std::nullopt;
  return address;
}

std::optional<Network> parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<Address> address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*address, all_bits};

  const unsigned implied = written_as_ipv4(text) ? all_ipv4.prefix_bits : 0;
  const std::optional<std::int64_t> bits = parse_integer(text.substr(slash + 1), 0, all_bits - implied);
  if (!bits) return std::nullopt;
  const unsigned prefix_bits = implied + static_cast<unsigned>(*bits);
  return Network{masked(*address, prefix_bits), prefix_bits};
}

std::vector<Network> loopback_networks() {
  return {parse_network("127.0.0.0/8").value(), parse_network("::1").value()};
}

bool contains(std::span<const Network> networks, const Address& address) {
  return std::ranges::any_of(
      networks, [&](const Network& network) { return masked(address, network.prefix_bits) == network.first; });
}

Address client_address(Address peer, std::string_view forwarded_for, std::span<const Network> trusted_proxies) {
  for (auto hops = split(forwarded_for, ','); !hops.empty() && contains(trusted_proxies, peer); hops.pop_back()) {
    const std::optional<Address> earlier = parse_hop(hops.back());
    if (!earlier) break;
    peer = *earlier;
  }
  return peer;
}

bool comes_from(std::span<const Network> allowed, Address peer, std::string_view forwarded_for,
                std::span<const Network> trusted_proxies) {
  for (auto hops = split(forwarded_for, ','); !hops.empty(); hops.pop_back()) {
    const std::optional<Address> earlier = parse_hop(hops.back());
    if (!earlier || !(contains(trusted_proxies, peer) || contains(allowed, peer))) return false;
    peer = *earlier;
  }
  return contains(allowed, peer);
}

std::string limit_key(const Address& address) {
  return to_hex(contains({&all_ipv4, 1}, address) ? address : masked(address, all_bits / 2));
}

}  // namespace tickhall::http
