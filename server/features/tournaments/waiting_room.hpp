#pragma once

#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "features/tournaments/seating.hpp"
#include "sockets/socket_handler.hpp"
#include "storage/database.hpp"

namespace tickhall::tournaments {

/// This server's sockets that have said `ready`. For any thread.
class WaitingRoom final : public sockets::ReadyHandler {
 public:
  WaitingRoom(storage::Database& database, sockets::SocketHandlers& sockets);

  void ready(const sockets::Asker& asker, const protocol::Ready& ready) override;
  void unready(matches::ViewerId viewer) override;

  /// Tells the database who has come and gone, in one transaction for all, and answers those who have news. It blocks.
  void attend();

 private:
  using Place = std::pair<matches::ShardIndex, std::uint64_t>;

  struct Waiter {
    matches::ViewerId viewer;
    Offer offer;
    /// It also tells one request from the next.
    Clock::time_point asked_at;
    bool stored = false;
    bool answered = false;
  };

  void answer(const Waiter& waiter, const Turn& turn);

  storage::Database* database_;
  sockets::SocketHandlers* sockets_;
  std::mutex mutex_;
  std::map<Place, Waiter> waiters_;
  std::set<EntrantKey> gone_;
};

}  // namespace tickhall::tournaments
