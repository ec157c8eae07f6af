#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/allowance.hpp"

namespace tickhall::cluster {

/// A piece of what one server says to another. With no bytes, it is a keepalive.
struct Packet {
  std::uint64_t round = 0;
  /// How many bytes came before it in its round.
  std::uint64_t offset = 0;
  std::string bytes;
};

/// This server's end of its talk with one other, with no socket or thread. NATS may lose any packet, and this makes
/// that plain: messages arrive whole and in order for as long as a round lasts. A gap or a silence ends the round, and
/// both ends hear of that before any message of the next. Nothing is sent again.
class Link {
 public:
  static constexpr std::chrono::milliseconds keepalive_interval{250};
  static constexpr std::chrono::seconds longest_silence{2};
  static constexpr std::size_t most_unsent_bytes = std::size_t{64} * 1024 * 1024;

  /// A message so long is sent without what its end has in common with the last such one. Otherwise the viewers of a
  /// large match, who all come back at once and are each told its players, would overflow the link.
  static constexpr std::size_t long_message = std::size_t{16} * 1024;

  /// Dropped unless the link is up.
  void send(std::string_view message);

  /// Null if nothing is due.
  std::optional<Packet> next_packet(std::size_t most_bytes, Clock::time_point now);

  /// Returns the messages that the packet completes.
  std::vector<std::string> hear(const Packet& packet, Clock::time_point now);

  void check_silence(Clock::time_point now);

  /// The other end has been heard in this round.
  [[nodiscard]] bool up() const { return up_; }
  [[nodiscard]] std::uint64_t round() const { return round_; }

 private:
  void begin_round(std::uint64_t round);
  std::vector<std::string> take_whole_messages();

  std::uint64_t round_ = 0;
  bool up_ = false;
  Clock::time_point heard_at_;
  Clock::time_point speak_at_;
  std::uint64_t sent_ = 0;
  std::uint64_t heard_ = 0;
  /// Each message is its length, perhaps a plus and the length of the end that is left out, a colon and its bytes.
  std::string unsent_;
  /// Its start that has gone in packets. Erasing that for each would copy a long backlog again and again.
  std::size_t taken_ = 0;
  std::string unread_;
  std::string last_long_sent_;
  std::string last_long_heard_;
};

}  // namespace tickhall::cluster
