#pragma once

#include <deque>
#include <queue>

#include "roles.hpp"

namespace tickhall::bench {

enum class Part : std::uint8_t { pilot, commuter, spectator, follower, idler, host, contender, onlooker };

/// The clients of a server on loopback. They act by the clock and not by replies, so a slow server is sent no less.
class Crowd {
 public:
  Crowd(std::uint16_t port, const Dialect& dialect);

  /// Until so many play that part. They arrive during the next calls of run().
  void grow(Part part, std::size_t count);
  /// Newcomers connect to this port from now on.
  void enter_at(std::uint16_t port) { port_ = port; }
  void open_royale(std::size_t seats);
  void start_puzzles() { stage_.puzzles_wanted = true; }
  /// From now on each client leaves after half a minute on average, whatever it is doing, and a newcomer takes its
  /// place.
  void start_churn() { stage_.churning = true; }

  /// Does what is due, and rests for a moment.
  void run();
  [[nodiscard]] bool settled() const;
  Tally take_tally();

 private:
  struct Client {
    Part part;
    std::optional<Link> link;
    std::unique_ptr<Role> role;
    bool kept_alive = false;
  };
  using Beat = std::pair<Clock::time_point, Client*>;
  using Beats = std::priority_queue<Beat, std::vector<Beat>, std::greater<>>;

  void admit_newcomers();
  std::unique_ptr<Role> role_for(const Client& client);
  void read(Client& client);
  void act(Client& client, Clock::time_point due);
  void keep_alive(Client& client, Clock::time_point due);

  std::uint16_t port_;
  int epoll_;
  Stage stage_;
  std::deque<Client> clients_;
  std::deque<Client*> newcomers_;
  /// Sockets whose handshake is under way.
  std::size_t opening_ = 0;
  Beats beats_;
  Beats keep_alives_;
};

}  // namespace tickhall::bench
