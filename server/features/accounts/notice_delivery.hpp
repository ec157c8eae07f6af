#pragma once

#include "features/accounts/notices.hpp"
#include "sockets/socket_handler.hpp"

namespace tickhall::accounts {

/// Tells the sockets and the matches of every change to a player that they have not heard of. Calls block.
class NoticeDelivery {
 public:
  NoticeDelivery(storage::Database& database, sockets::SocketHandlers& sockets)
      : database_(&database), sockets_(&sockets), reader_(database) {}

  void deliver();
  /// After a route's own change. It never throws, since that is committed, and a chore will try again.
  void deliver_now();

 private:
  void pass_on(const Notice& notice);

  storage::Database* database_;
  sockets::SocketHandlers* sockets_;
  NoticeReader reader_;
};

}  // namespace tickhall::accounts
