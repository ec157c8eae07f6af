#include "http/lan.hpp"

#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <tuple>

#include "support/text.hpp"

namespace tickhall::http {
namespace {

bool is_in(const std::optional<Address>& address, std::initializer_list<std::string_view> networks) {
  return address && std::ranges::any_of(networks, [&](std::string_view text) {
           const Network network = parse_network(text).value();
           return contains({&network, 1}, *address);
         });
}

bool is_loopback(const std::optional<Address>& address) {
  return address && contains(loopback_networks(), *address);
}

bool is_unspecified(std::string_view host) {
  return is_in(parse_address(host), {"0.0.0.0", "::"});
}

bool is_ipv6(std::string_view address) {
  return address.find(':') != std::string_view::npos;
}

std::optional<std::string> text_of(const sockaddr* address) {
  if (address == nullptr || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) return std::nullopt;
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, NI_MAXHOST> text{};
  if (getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) != 0) return std::nullopt;
  return text.data();
}

/// Without its port or brackets.
std::string host_of(const Request& request) {
  const std::string_view host = header(request, "host");
  return ascii_lower(host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':')));
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  std::vector<InterfaceAddress> found;
  for (const ifaddrs* entry = list.get(); entry != nullptr; entry = entry->ifa_next) {
    const std::optional<std::string> address = text_of(entry->ifa_addr);
    if (!address || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
    std::error_code ignored;
    const auto device = std::filesystem::path("/sys/class/net") / entry->ifa_name / "device";
    found.push_back({*address, std::filesystem::exists(device, ignored)});
  }
  return found;
}

std::vector<std::string> lan_urls(const Settings& settings, std::vector<InterfaceAddress> interfaces) {
  // A proxy on this machine may make every caller look local, and its visitors have no use for these.
  if (settings.public_origin || !settings.trusted_proxies.empty() || !is_unspecified(settings.host)) return {};
  std::erase_if(interfaces, [&](const InterfaceAddress& each) {
    const std::optional<Address> address = parse_address(each.address);
    // A link-local IPv6 address needs a zone, which browsers do not take.
    const bool usable = address && !is_loopback(address) && !is_in(address, {"fe80::/10"});
    return !usable || (is_ipv6(each.address) && !is_ipv6(settings.host));
  });
  std::ranges::sort(interfaces, {}, [](const InterfaceAddress& each) {
    const bool self_assigned = is_in(parse_address(each.address), {"169.254.0.0/16"});
    return std::tuple(self_assigned, !each.physical, is_ipv6(each.address), each.address);
  });
  std::vector<std::string> urls;
  urls.reserve(interfaces.size());
  for (const InterfaceAddress& each : interfaces) {
    const std::string host = is_ipv6(each.address) ? "[" + each.address + "]" : each.address;
    urls.push_back(origin_of(fmt::format("http://{}:{}", host, settings.port)).value());
  }
  return urls;
}

bool is_from_this_machine(const Request& request) {
  const std::string host = host_of(request);
  const bool local_name =
      host == "localhost" || host.ends_with(".localhost") || is_loopback(parse_address(host)) || is_unspecified(host);
  const bool forwarded = request.headers.contains("x-forwarded-for") || request.headers.contains("forwarded") ||
                         request.headers.contains("x-real-ip");
  return is_loopback(request.peer) && local_name && !forwarded;
}

}  // namespace tickhall::http
