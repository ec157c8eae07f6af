#pragma once

#include <functional>
#include <memory>
#include <string>
#include "games/game.hpp"
#include "matches/delivery/traffic.hpp"

namespace tickhall::sockets {

struct Asker {
  matches::ViewerId viewer;
  /// Null without a login.
  std::shared_ptr<const Player> player;
};

/// Answers the messages that need the database as well as the engine. It is called on the asker's shard. A Refusal is
/// thrown, or sent to the asker if it comes later.
class StartHandler : public Interface {
 public:
  virtual void start(const Asker& asker, const protocol::Start& start) = 0;
  virtual void quick(const Asker& asker, const protocol::Quick& quick) = 0;
  virtual void rematch(const Asker& asker, const protocol::Rematch& rematch) = 0;

  /// At once for a built-in variant. One of the library is read first, and `use` is skipped if the asker has gone.
  virtual void with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                            const std::function<void(const games::Variant&)>& use) = 0;
};

}  // namespace tickhall::sockets
