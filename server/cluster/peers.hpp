#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "cluster/bus.hpp"
#include "cluster/link.hpp"
#include "cluster/peer_state.hpp"

namespace tickhall::cluster {

/// The NATS subject on which one server of an installation listens.
std::string subject_of(std::string_view installation, Epoch server);

/// The links to all other servers, with one thread that sends and one that listens. Any thread may call it.
class Peers final : public MessageSender {
 public:
  /// Called on the listening thread, in the order that things happened.
  struct Listener {
    std::function<void(Epoch, PeerState)> peer_state_changed;
    std::function<void(Epoch, Message)> heard;
    /// Another server has seen that this one's lease is over. This one may be unable to see that for itself.
    std::function<void()> lease_lost;
  };

  Peers(Bus& bus, std::string installation, Epoch self);

  void start(Listener listener);

  void send(Epoch server, const Message& message) override;

  /// The servers that have a lease, as read after `known()` was taken. Those that were known and have none are gone.
  void follow_roster(const std::vector<Epoch>& roster, const std::vector<Epoch>& known_before);
  /// Makes it known.
  void expect(Epoch server);

  [[nodiscard]] std::vector<Epoch> known() const;
  /// Those that can be reached.
  [[nodiscard]] std::vector<Epoch> reachable() const;

  /// Returns once all that are known can be reached, or at the deadline.
  void await_reachable(Clock::time_point deadline);
  /// Returns once no other server has a request on its way here, or at the deadline.
  void announce_stop(Clock::time_point deadline);

 private:
  struct Peer {
    Link link;
    bool gone = false;
    bool heard_after_lease = false;
    bool owes_stop_ack = false;
    /// What the listener was last told, and in which round.
    PeerState state = PeerState::unreachable;
    std::uint64_t round = 0;
  };
  using Changes = std::vector<std::pair<Epoch, PeerState>>;

  void keep_sending(const std::stop_token& stop);
  void keep_listening(const std::stop_token& stop);
  void hear(std::string_view bytes);
  void hand_on(Epoch server, std::string_view bytes);
  void review_links();
  void note_changes(Epoch server, Peer& peer, Changes& changes);
  void announce(const Changes& changes);

  Bus* bus_;
  std::string installation_;
  Epoch self_;
  std::unique_ptr<Bus::Inbox> inbox_;
  Listener listener_;

  mutable std::mutex mutex_;
  /// One that is gone stays, so that it is not heard if it wakes.
  std::map<Epoch, Peer> peers_;
  bool wants_to_send_ = false;
  std::condition_variable_any to_send_;
  std::condition_variable changed_;

  std::jthread sender_;
  std::jthread receiver_;
};

}  // namespace tickhall::cluster
