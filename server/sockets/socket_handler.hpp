#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "matches/hosting/shard.hpp"
#include "sockets/followers.hpp"
#include "sockets/input_pace.hpp"
#include "sockets/login.hpp"
#include "sockets/ready_handler.hpp"
#include "sockets/silence_watch.hpp"
#include "sockets/start_handler.hpp"
#include "sockets/subscriptions.hpp"
#include "support/allowance.hpp"

namespace tickhall::sockets {

enum class CloseCode : std::uint16_t { going_away = 1001, policy = 1008, too_large = 1009 };

/// A WebSocket, with nothing of Beast.
class Socket : public matches::Viewer {
 public:
  /// Sends what waits and then the reason, and closes. No more of its messages are passed on.
  virtual void close(const Refusal& reason, CloseCode code) = 0;
  /// From now on it is read at once, even if it has used up its share of the shard's time.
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

Refusal server_is_stopping();

/// The open sockets of one shard: who is on each, and where its messages go. Use it only on that shard.
class SocketHandler {
 public:
  struct Client {
    matches::ViewerId id;
    std::shared_ptr<Socket> socket;
    /// For a projector it is the id of its link, which is revoked in the same way.
    LoginId login;
    std::shared_ptr<const Player> player;
    bool is_projector = false;
    bool is_ready = false;
    Allowance messages;
    Allowance reactions;
    InputPace inputs;
    SilenceWatch::Entry silence;
  };

  SocketHandler(matches::Shard& shard, Topics& topics)
      : shard_(&shard), topics_(&topics), followers_(topics.changes()), subscriptions_(topics, shard.loop()) {}

  /// Before the shard runs.
  void set_start_handler(StartHandler& starter) { starter_ = &starter; }
  void set_ready_handler(ReadyHandler& rounds) { rounds_ = &rounds; }

  /// The Client lasts until disconnect(). `projector` is empty, or the id of a link that lets it only watch.
  Client& connect(std::shared_ptr<Socket> socket, const std::optional<Login>& login, const LoginId& projector);
  void receive(Client& client, std::string_view text);
  void receive_binary(Client& client);
  void disconnect(matches::ViewerId viewer);

  void logged_out(const LoginId& login);
  void player_changed(const Player& player);
  void tick();

  /// Reads what is still coming in, for a moment at most. Then it ignores every message, and calls `on_stopped`.
  void stop_reading(Task on_stopped);
  /// Tells each socket that the server is stopping, and closes it.
  void close_all(Task on_closed);

  matches::Shard& shard() { return *shard_; }
  Subscriptions& subscriptions() { return subscriptions_; }
  SocketCounts& counts() { return counts_; }
  [[nodiscard]] std::vector<LoginId> logins() const;
  [[nodiscard]] std::size_t open_sockets() const { return clients_.size(); }

 private:
  void handle(Client& client, protocol::ToMatch message);
  void handle(Client& client, const protocol::Start& start);
  void handle(Client& client, const protocol::Quick& quick);
  void handle(Client& client, const protocol::Rematch& rematch);
  void handle(Client& client, const protocol::Ready& ready);
  void handle(Client& client, const protocol::Unready& unready);
  void handle(Client& client, const protocol::Follow& follow);
  void handle(Client& client, const protocol::Unfollow& unfollow);
  void handle(Client& client, const protocol::Subscribe& subscribe);
  void handle(Client& client, const protocol::Unsubscribe& unsubscribe);
  static void handle(Client& client, const protocol::Ping& ping);
  void handle(Client& client, const protocol::Alive& alive);

  bool admit_message(Client& client);
  void report_silences();

  matches::Shard* shard_;
  Topics* topics_;
  StartHandler* starter_ = nullptr;
  ReadyHandler* rounds_ = nullptr;
  SocketCounts counts_;
  std::unordered_map<std::uint64_t, Client> clients_;
  /// A socket's login is looked up a moment before it connects, and may end between the two.
  std::deque<LoginId> lately_logged_out_;
  Followers followers_;
  Subscriptions subscriptions_;
  SilenceWatch silence_watch_;
  Tick ticks_ = 0;
  Tick last_heard_ = 0;

  Task on_reading_stopped_;
  Tick stop_reading_at_ = 0;
  bool reading_stopped_ = false;
  Task on_all_closed_;
  bool closed_ = false;
};

/// Those of all the shards, by shard.
class SocketHandlers : public std::deque<SocketHandler> {
 public:
  /// Runs `task` on every shard.
  void tell(const std::function<void(SocketHandler&)>& task) {
    for (SocketHandler& handler : *this) handler.shard().loop().post([task, &handler] { task(handler); });
  }

  void publish(const Publication& publication) {
    tell([publication](SocketHandler& handler) { handler.subscriptions().deliver(publication); });
  }
};

}  // namespace tickhall::sockets
