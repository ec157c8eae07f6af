#pragma once

#include <chrono>

#include "features/accounts/players.hpp"
#include "features/base/feature.hpp"
#include "protocol/messages/editor.hpp"

namespace tickhall::editor {

/// What the page's Sokoban editor cannot do by itself: read a file, and search for a win. It stores nothing.
struct Editor final : Feature {
  explicit Editor(accounts::Players& players) : players(players) {}

  std::vector<http::Route> routes() override;

  accounts::Players& players;

  http::AddressLimit pasted_boards{messages::counted_pasted_boards()};
  http::AddressLimit opinions{messages::counted_opinions(), {.burst = 60, .interval = std::chrono::seconds(2)}};
  /// So that one pupil cannot fill the pool with searches for a whole class.
  http::AddressLimit opinions_of_player{messages::counted_opinions(),
                                        {.burst = 10, .interval = std::chrono::seconds(6)}};
};

}  // namespace tickhall::editor
