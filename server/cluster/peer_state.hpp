#pragma once

#include <cstdint>

#include "cluster/wire.hpp"

namespace tickhall::cluster {

/// How things stand with another server.
enum class PeerState : std::uint8_t {
  /// Not heard yet, or no longer. Each end forgets the other's viewers, since messages may have been lost.
  unreachable,
  reachable,
  /// It is stopping, and takes no more requests.
  stopping,
  /// Its lease is over, and its matches are anybody's.
  gone,
};

Refusal out_of_reach();

/// Takes messages to other servers, from any thread and without blocking. One that is lost makes its server
/// unreachable.
class MessageSender : public Interface {
 public:
  virtual void send(Epoch server, const Message& message) = 0;
};

}  // namespace tickhall::cluster
