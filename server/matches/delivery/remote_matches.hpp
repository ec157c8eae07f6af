#pragma once

#include <optional>

#include "matches/delivery/traffic.hpp"

namespace tickhall::matches {

/// A shard's way to the matches and viewers of other servers. A server that is alone has none.
class RemoteMatches : public Interface {
 public:
  /// The other server that holds the match. If none does, it is this one's from now on. It blocks, so only workers call
  /// it, and throws a Refusal if there is no such match.
  virtual std::optional<Epoch> locate(const MatchId& match) = 0;

  /// The same, if that is known without asking.
  [[nodiscard]] virtual std::optional<Epoch> server_of(const MatchId& match) const = 0;

  virtual void forward(Epoch server, Request request) = 0;

  /// Each other server is addressed as one shard, with an index above those of this server's.
  virtual void deliver(ShardIndex shard, const Delivery& delivery) = 0;

  virtual void tick() = 0;
};

}  // namespace tickhall::matches
