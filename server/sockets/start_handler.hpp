#pragma once

#include <functional>
#include <memory>

#include "games/game.hpp"
#include "matches/delivery/traffic.hpp"
#include "support/routine.hpp"

namespace tickhall::sockets {

struct Asker {
  matches::ViewerId viewer;
  /// Null without a login.
  std::shared_ptr<const Player> player;
};

/// Answers the messages that need the database as well as the engine. Run each Routine on the asker's shard. A Refusal
/// is thrown, or sent to the asker if it comes after a wait. A Routine whose asker goes during a wait ends there.
class StartHandler : public Interface {
 public:
  virtual Routine start(Asker asker, protocol::Start start) = 0;
  virtual Routine quick(Asker asker, protocol::Quick quick) = 0;
  virtual Routine rematch(Asker asker, protocol::Rematch rematch) = 0;

  /// Calls `use` with the variant that is followed. Only one of the library is waited for.
  virtual Routine with_variant(Asker asker, protocol::Follow follow,
                               std::function<void(const games::Variant&)> use) = 0;
};

}  // namespace tickhall::sockets
