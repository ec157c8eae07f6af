#pragma once

// A change to a player is posted in the transaction that makes it, by a server or by an operator's command. Every
// server reads the notices, and tells its sockets and matches.

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "sockets/socket_handler.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

enum class NoticeKind : std::uint8_t {
  login_ended,     ///< The subject is a login; that of the others is a player.
  player_changed,  ///< Their name, their look, or what the leaderboards have of them.
  guest_merged,    ///< Their seats are now their heir's.
};

void post_notice(storage::Connection& sql, NoticeKind kind, std::string_view subject);

/// Tells the sockets and the matches of every change to a player that they have not heard of. Calls block.
class NoticeDelivery {
 public:
  /// Skips the notices that are there already.
  NoticeDelivery(storage::Database& database, sockets::SocketHandlers& sockets);

  /// In order. If it throws, the next call goes on from the notice that failed.
  void deliver();
  /// After a route's own change. It never throws, since that is committed, and a chore will try again.
  void deliver_now();

 private:
  void pass_on(NoticeKind kind, const std::string& subject);

  storage::Database* database_;
  sockets::SocketHandlers* sockets_;
  std::mutex mutex_;
  std::int64_t last_;
};

}  // namespace tickhall::accounts
