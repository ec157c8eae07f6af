#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "accounts/logins.hpp"
#include "lobbies/match_starter.hpp"
#include "matches/hosting/shard.hpp"
#include "support/allowance.hpp"
#include "web/followers.hpp"
#include "web/silence_watch.hpp"
#include "web/start_limits.hpp"

namespace tickhall::web {

enum class CloseCode : std::uint16_t { going_away = 1001, policy = 1008, too_large = 1009 };

/// A WebSocket, with nothing of Beast.
class Socket : public matches::Viewer {
 public:
  /// Sends what waits, then closes. Nothing more is heard from it.
  virtual void close(CloseCode code) = 0;
  /// From now on it is read at once, even if it has had its share.
  virtual void unthrottle() = 0;
};

/// What the sockets of one shard have done so far.
struct SocketCounts {
  std::uint64_t received = 0;
  std::uint64_t sent = 0;
  std::uint64_t dropped_frames = 0;
  std::uint64_t cut = 0;
  std::uint64_t pauses = 0;
};

inline Refusal server_is_stopping() {
  return {errors::stopping, "The server is stopping. Matches go on when it is back."};
}

/// The open sockets of one shard: who is on each, and where its messages go. Use it only on that shard.
class SocketHandler {
 public:
  SocketHandler(matches::Shard& shard, lobbies::MatchStarter& starter, StartLimits& start_limits, Workers& readers)
      : shard_(&shard), starter_(&starter), start_limits_(&start_limits), readers_(&readers) {}

  matches::ViewerId connect(std::shared_ptr<Socket> socket, const std::optional<accounts::Login>& login);
  void hear(matches::ViewerId from, std::string_view text);
  void hear_binary(matches::ViewerId from);
  void disconnect(matches::ViewerId viewer);

  void logged_out(const accounts::LoginId& login);
  void player_changed(const Player& player);
  void tick();

  /// Hears out what is coming in, for a moment at most, then ignores every message and calls `on_deaf`.
  void stop_hearing(Task on_deaf);
  /// Tells each socket that the server is stopping, and closes it.
  void close_all(Task on_closed);

  matches::Shard& shard() { return *shard_; }
  Followers& followers() { return followers_; }
  SocketCounts& counts() { return counts_; }
  [[nodiscard]] std::vector<accounts::LoginId> logins() const;
  [[nodiscard]] std::size_t open_sockets() const { return lines_.size(); }

 private:
  struct Line {
    matches::ViewerId id;
    std::shared_ptr<Socket> socket;
    accounts::LoginId login;
    std::shared_ptr<const Player> player;
    Allowance messages;
    SilenceWatch::Entry silence;
  };

  void handle(Line& line, protocol::ToMatch message);
  void handle(Line& line, const protocol::Start& start);
  void handle(Line& line, const protocol::Quick& quick);
  void handle(Line& line, const protocol::Rematch& rematch);
  void handle(Line& line, const protocol::Follow& follow);
  void handle(Line& line, const protocol::Unfollow& unfollow);
  static void handle(Line& line, const protocol::Ping& ping);
  void handle(Line& line, const protocol::Alive& alive);

  void start_if_allowed(Line& line, StartLimits::Wish wish, const std::function<void(const lobbies::Asker&)>& start);

  bool admit_message(Line& line);
  void report_silences();
  static void close_as_stopping(Line& line);
  static void close_as_logged_out(Line& line);

  matches::Shard* shard_;
  lobbies::MatchStarter* starter_;
  StartLimits* start_limits_;
  Workers* readers_;
  SocketCounts counts_;
  std::unordered_map<std::uint64_t, Line> lines_;
  /// A socket's login is looked up a moment before it connects, and may end between the two.
  std::deque<accounts::LoginId> lately_logged_out_;
  Followers followers_;
  SilenceWatch silence_watch_;
  Tick ticks_ = 0;
  Tick last_heard_ = 0;

  Task on_deaf_;
  Tick deaf_at_ = 0;
  bool deaf_ = false;
  Task on_all_closed_;
  bool closed_ = false;
};

}  // namespace tickhall::web
