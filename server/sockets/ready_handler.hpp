#pragma once

#include "sockets/start_handler.hpp"

namespace tickhall::sockets {

/// Knows which sockets wait for a round of a tournament. It is called on their shards, and must not block.
class ReadyHandler : public Interface {
 public:
  virtual void ready(const Asker& asker, const protocol::Ready& ready) = 0;
  /// Its socket has closed, or has said `unready`.
  virtual void unready(matches::ViewerId viewer) = 0;
};

}  // namespace tickhall::sockets
