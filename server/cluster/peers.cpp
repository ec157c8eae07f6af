#include "cluster/peers.hpp"

#include <fmt/core.h>
#include <pthread.h>

#include <charconv>
#include <utility>

#include "support/log.hpp"

namespace tickhall::cluster {
namespace {

constexpr std::chrono::milliseconds between_reviews(50);
constexpr std::size_t room_for_heading = 64;
/// The round of a packet that tells its receiver that its lease is over.
constexpr std::uint64_t no_more_rounds = UINT64_MAX;

std::string write_packet(Epoch sender, const Packet& packet) {
  return fmt::format("{} {} {} {}", sender, packet.round, packet.offset, packet.bytes);
}

bool take_number(std::string_view& text, auto& number) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end == text.end()) return false;
  text = {end + 1, text.end()};
  return true;
}

std::optional<std::pair<Epoch, Packet>> read_packet(std::string_view text) {
  Epoch sender = 0;
  Packet packet;
  if (!take_number(text, sender) || !take_number(text, packet.round) || !take_number(text, packet.offset)) return {};
  packet.bytes = text;
  return std::pair(sender, std::move(packet));
}

}  // namespace

std::string subject_of(std::string_view installation, Epoch server) {
  return fmt::format("tickhall.{}.{}", installation, server);
}

Peers::Peers(Bus& bus, std::string installation, Epoch self)
    : bus_(&bus),
      installation_(std::move(installation)),
      self_(self),
      inbox_(bus.subscribe(subject_of(installation_, self))) {}

void Peers::start(Listener listener) {
  listener_ = std::move(listener);
  sender_ = std::jthread(std::bind_front(&Peers::keep_sending, this));
  receiver_ = std::jthread(std::bind_front(&Peers::keep_listening, this));
}

void Peers::send(Epoch server, const Message& message) {
  const std::string bytes = encode(message);
  std::unique_lock lock(mutex_);
  const auto found = peers_.find(server);
  if (found == peers_.end() || found->second.gone) return;
  found->second.link.send(bytes);
  if (std::exchange(wants_to_send_, true)) return;
  lock.unlock();
  to_send_.notify_one();
}

void Peers::follow_roster(const std::vector<Epoch>& roster, const std::vector<Epoch>& known_before) {
  for (const Epoch server : roster) expect(server);
  const std::scoped_lock lock(mutex_);
  for (const Epoch server : known_before) {
    if (std::ranges::count(roster, server) == 0) peers_.at(server) = {.gone = true, .state = peers_[server].state};
  }
}

void Peers::expect(Epoch server) {
  const std::scoped_lock lock(mutex_);
  if (server != self_) peers_.try_emplace(server);
}

std::vector<Epoch> Peers::known() const {
  std::vector<Epoch> servers;
  const std::scoped_lock lock(mutex_);
  for (const auto& [server, peer] : peers_) {
    if (!peer.gone) servers.push_back(server);
  }
  return servers;
}

std::vector<Epoch> Peers::reachable() const {
  std::vector<Epoch> servers;
  const std::scoped_lock lock(mutex_);
  for (const auto& [server, peer] : peers_) {
    if (peer.state == PeerState::reachable) servers.push_back(server);
  }
  return servers;
}

void Peers::await_reachable(Clock::time_point deadline) {
  const auto is_silent = [](const auto& entry) { return entry.second.state == PeerState::unreachable; };
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, deadline, [&] { return std::ranges::none_of(peers_, is_silent); });
}

void Peers::announce_stop(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  for (auto& [server, peer] : peers_) {
    peer.owes_stop_ack = peer.link.up();
    peer.link.send(encode(StopNotice{}));
  }
  wants_to_send_ = true;
  to_send_.notify_one();
  const auto owes = [](const auto& entry) { return entry.second.owes_stop_ack; };
  changed_.wait_until(lock, deadline, [&] { return std::ranges::none_of(peers_, owes); });
}

// All that has gathered for a server goes in one packet, so a busy tick costs few system calls.
void Peers::keep_sending(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "bus out");
  for (bool last = false; !last;) {
    const std::size_t most_bytes = bus_->largest_message() - room_for_heading;
    std::vector<std::pair<Epoch, Packet>> packets;
    {
      std::unique_lock lock(mutex_);
      to_send_.wait_for(lock, stop, between_reviews, [this] { return wants_to_send_; });
      wants_to_send_ = false;
      last = stop.stop_requested();
      for (auto& [server, peer] : peers_) {
        if (std::exchange(peer.heard_after_lease, false)) packets.emplace_back(server, Packet{no_more_rounds});
        if (peer.gone) continue;
        while (auto packet = peer.link.next_packet(most_bytes, Clock::now())) {
          packets.emplace_back(server, std::move(*packet));
        }
      }
    }
    for (const auto& [server, packet] : packets) {
      bus_->publish(subject_of(installation_, server), write_packet(self_, packet));
    }
  }
}

void Peers::keep_listening(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "bus in");
  for (Clock::time_point review_at; !stop.stop_requested();) {
    inbox_->take(between_reviews, [this](std::string_view bytes) {
      hear(bytes);
      return std::string();
    });
    if (Clock::now() < review_at) continue;
    review_links();
    review_at = Clock::now() + between_reviews;
  }
}

void Peers::hear(std::string_view bytes) {
  const auto heard = read_packet(bytes);
  if (!heard) return log::warning("A packet on the bus is not Tickhall's.");
  const auto& [server, packet] = *heard;
  if (packet.round == no_more_rounds) return listener_.lease_lost();
  Changes changes;
  std::vector<std::string> messages;
  {
    const std::scoped_lock lock(mutex_);
    Peer& peer = peers_[server];
    peer.heard_after_lease = peer.gone;
    if (peer.gone) return;
    messages = peer.link.hear(packet, Clock::now());
    note_changes(server, peer, changes);
  }
  announce(changes);
  for (const std::string& message : messages) hand_on(server, message);
}

void Peers::hand_on(Epoch server, std::string_view bytes) {
  std::optional<Message> message;
  try {
    message = decode(bytes, server);
  } catch (const std::exception& error) {
    log::error("A message from another server cannot be read.", {{"server", server}, {"why", error.what()}});
  }
  if (!message) return;
  if (std::holds_alternative<StopNotice>(*message)) {
    const std::scoped_lock lock(mutex_);
    peers_.at(server).state = PeerState::stopping;
  } else if (std::holds_alternative<StopAck>(*message)) {
    const std::scoped_lock lock(mutex_);
    peers_.at(server).owes_stop_ack = false;
    changed_.notify_all();
  }
  listener_.heard(server, std::move(*message));
}

void Peers::review_links() {
  Changes changes;
  {
    const std::scoped_lock lock(mutex_);
    for (auto& [server, peer] : peers_) {
      peer.link.check_silence(Clock::now());
      note_changes(server, peer, changes);
    }
  }
  announce(changes);
}

void Peers::note_changes(Epoch server, Peer& peer, Changes& changes) {
  const auto change_to = [&](PeerState state) {
    if (std::exchange(peer.state, state) == state) return;
    changes.emplace_back(server, state);
    peer.owes_stop_ack = false;
    wants_to_send_ = true;
  };
  if (peer.gone) return change_to(PeerState::gone);
  if (std::exchange(peer.round, peer.link.round()) != peer.link.round()) change_to(PeerState::unreachable);
  if (peer.link.up() && peer.state == PeerState::unreachable) change_to(PeerState::reachable);
}

void Peers::announce(const Changes& changes) {
  if (changes.empty()) return;
  for (const auto& [server, state] : changes) listener_.peer_state_changed(server, state);
  to_send_.notify_one();
  changed_.notify_all();
}

}  // namespace tickhall::cluster
