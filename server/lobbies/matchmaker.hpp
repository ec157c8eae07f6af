#pragma once

#include <memory>
#include <string>

#include "matches/header.hpp"
#include "matches/traffic.hpp"

namespace tickhall::lobbies {

struct Asker {
  matches::ViewerId viewer;
  /// Null without a login.
  std::shared_ptr<const Player> player;
};

/// All who ask under one key meet in one lobby. `lobby` is opened for the first of them.
struct Gathering {
  std::string key;
  matches::Header lobby;
};

/// Among several servers, one gathers players for all.
class Matchmaker : public Interface {
 public:
  /// False if that is this one, or the one cannot be reached. It blocks, so only workers call it.
  virtual bool refer(const Asker& asker, const Gathering& gathering) = 0;
};

}  // namespace tickhall::lobbies
