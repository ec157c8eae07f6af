#include "net/connection_limits.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "protocol/messages/limits.hpp"
#include "support/log.hpp"

namespace tickhall::net {
namespace {

constexpr std::size_t returning_sockets_a_player = 2;
constexpr std::size_t most_bulk = 64;
constexpr std::size_t most_bulk_an_address = 16;
constexpr std::size_t most_refusals = 128;
constexpr std::size_t most_refusals_an_address = 32;

std::size_t descriptors() {
  rlimit limit{};
  return getrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : Quota::unlimited;
}

std::size_t connection_cap(const ConnectionCaps& caps) {
  constexpr std::size_t least = 4096;
  return std::min(std::max(caps.sockets, least), descriptors() / 4);
}

/// Sockets and their reserve of a quarter get the other file descriptors, less some to refuse with and for the
/// database.
std::size_t socket_cap(const ConnectionCaps& caps) {
  const std::size_t spare = std::min<std::size_t>(descriptors() / 8, 512);
  return std::min(caps.sockets, (descriptors() - connection_cap(caps) - spare) / 5 * 4);
}

}  // namespace

ConnectionLimits::ConnectionLimits(const http::Settings& settings, const ConnectionCaps& caps)
    : settings_(&settings),
      caps_(caps),
      sockets_(socket_cap(caps), Quota::unlimited),
      returning_(std::max<std::size_t>(sockets_.size() / 4, 8), returning_sockets_a_player),
      connections_(connection_cap(caps), Quota::unlimited),
      addresses_(Quota::unlimited, caps.an_address),
      bulk_(most_bulk, most_bulk_an_address),
      refusals_(most_refusals, most_refusals_an_address) {}

Permit ConnectionLimits::admit_connection() {
  if (Permit permit = connections_.take()) return permit;
  log::warning("Refused a connection, since too many are open.", {{"connections", connections_.size()}});
  throw Refusal(errors::full, messages::too_many_connections());
}

Permit ConnectionLimits::admit_peer(const http::Address& peer) {
  return contains(settings_->trusted_proxies, peer) ? nullptr : admit_address(peer);
}

Permit ConnectionLimits::admit_forwarded(const http::Request& request) {
  if (!contains(settings_->trusted_proxies, request.peer)) return nullptr;
  return admit_address(request.sender);
}

Permit ConnectionLimits::admit_bulk(const http::Request& request) {
  if (Permit permit = bulk_.take(key_of(request.sender))) return permit;
  throw Refusal(errors::busy, messages::too_many_transfers());
}

Permit ConnectionLimits::admit_socket(const PlayerId& seated) {
  Permit permit = sockets_.take();
  if (!permit && !seated.empty()) permit = returning_.take(seated);
  if (!permit) refuse_as_full();
  return permit;
}

void ConnectionLimits::check_room_for_newcomer() const {
  if (sockets_.held() >= sockets_.size()) refuse_as_full();
}

Permit ConnectionLimits::admit_to_refuse(const http::Address& peer) {
  return refusals_.take(key_of(peer));
}

std::string ConnectionLimits::key_of(const http::Address& address) const {
  return contains(settings_->unlimited_from, address) ? "" : http::limit_key(address);
}

Permit ConnectionLimits::admit_address(const http::Address& address) {
  if (Permit permit = addresses_.take(key_of(address))) return permit;
  const std::size_t most = caps_.an_address;
  log::warning("Refused a connection, since its address has too many. If a proxy is in front, pass --trusted-proxy.",
               {{"limit", most}, {"setting", "--max-connections-per-address"}});
  throw http::TryLater(messages::address_has_too_many_connections({.most = most}), std::chrono::seconds(5));
}

void ConnectionLimits::refuse_as_full() const {
  log::warning("Refused a newcomer, since the server is full.",
               {{"limit", most_sockets()}, {"setting", "--max-sockets"}});
  throw Refusal(errors::full, messages::too_many_sockets({.most = most_sockets()}));
}

}  // namespace tickhall::net
