#pragma once

#include "http/request.hpp"
#include "http/settings.hpp"
#include "protocol/types.hpp"
#include "support/quota.hpp"

namespace tickhall::net {

struct ConnectionCaps {
  std::size_t sockets = 0;
  std::size_t an_address = 0;
};

/// Caps what is held open at once. Each `admit` throws a Refusal, or returns what to keep for as long as the thing
/// lasts, which is null where nothing is counted. For any thread.
class ConnectionLimits {
 public:
  ConnectionLimits(const http::Settings& settings, const ConnectionCaps& caps);

  /// Until it closes or becomes a socket.
  Permit admit_connection();

  /// A connection's share of its address's. A trusted proxy has none: its requests count for those who sent them.
  Permit admit_peer(const http::Address& peer);
  Permit admit_forwarded(const http::Request& request);

  /// A body or a response that takes much memory while it is on its way.
  Permit admit_bulk(const http::Request& request);

  /// `seated` is the player if they have a match to go back to, for whom a few more sockets are kept. Otherwise empty.
  Permit admit_socket(const PlayerId& seated);

  /// Throws what a socket would get now, so that a page, which cannot read that, can say it.
  void check_room_for_newcomer() const;

  /// Keeps a connection that is over a cap open for long enough to refuse it. Null if too many are being refused.
  Permit admit_to_refuse(const http::Address& peer);

  [[nodiscard]] std::size_t connections() const { return connections_.held(); }
  [[nodiscard]] std::size_t most_sockets() const { return sockets_.size(); }

 private:
  [[nodiscard]] std::string key_of(const http::Address& address) const;
  Permit admit_address(const http::Address& address);
  [[noreturn]] void refuse_as_full() const;

  const http::Settings* settings_;
  ConnectionCaps caps_;
  Quota sockets_;
  Quota returning_;
  Quota connections_;
  Quota addresses_;
  Quota bulk_;
  Quota refusals_;
};

}  // namespace tickhall::net
