#pragma once

// A change to a player is posted in the transaction that makes it, by a server or by an operator's command. Every
// server reads the notices, and tells its sockets and matches.

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"

namespace tickhall::accounts {

enum class NoticeKind : std::uint8_t {
  login_ended,     ///< The subject is a login; that of the others is a player.
  player_changed,  ///< Their name, or what the leaderboards have of them.
  guest_merged,    ///< Their seats are now their heir's.
};

struct Notice {
  NoticeKind kind = NoticeKind::login_ended;
  std::string subject;
};

void post_notice(storage::Connection& sql, NoticeKind kind, std::string_view subject);

class NoticeReader {
 public:
  /// Skips those that are there already.
  explicit NoticeReader(storage::Database& database);

  /// Hands over each new notice, in order, and again next time if `deliver` throws. For any thread that may block.
  void read(const std::function<void(const Notice&)>& deliver);

 private:
  storage::Database* database_;
  std::mutex mutex_;
  std::int64_t last_;
};

}  // namespace tickhall::accounts
