#include "cluster/link.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace tickhall::cluster {

void Link::send(std::string_view message) {
  if (!up_) return;
  if (unsent_.size() - taken_ > most_unsent_bytes) return begin_round(round_ + 1);
  std::size_t repeated = 0;
  if (message.size() >= long_message) {
    const auto ends = std::mismatch(message.rbegin(), message.rend(), last_long_sent_.rbegin(), last_long_sent_.rend());
    repeated = static_cast<std::size_t>(ends.first - message.rbegin());
    last_long_sent_ = message;
    message.remove_suffix(repeated);
  }
  unsent_.append(std::to_string(message.size()));
  if (repeated > 0) unsent_.append("+").append(std::to_string(repeated));
  unsent_.append(":").append(message);
}

std::optional<Packet> Link::next_packet(std::size_t most_bytes, Clock::time_point now) {
  if (unsent_.empty() && now < speak_at_) return std::nullopt;
  Packet packet{round_, sent_, unsent_.substr(taken_, most_bytes)};
  taken_ += packet.bytes.size();
  if (taken_ >= unsent_.size() / 2) unsent_.erase(0, std::exchange(taken_, 0));
  sent_ += packet.bytes.size();
  speak_at_ = now + keepalive_interval;
  return packet;
}

std::vector<std::string> Link::hear(const Packet& packet, Clock::time_point now) {
  if (packet.round < round_) return {};
  if (packet.round > round_) begin_round(packet.round);
  if (packet.offset != heard_) {
    begin_round(round_ + 1);
    return {};
  }
  if (!up_) speak_at_ = now;  // The other end may be waiting to hear this one.
  up_ = true;
  heard_at_ = now;
  heard_ += packet.bytes.size();
  unread_ += packet.bytes;
  return take_whole_messages();
}

void Link::check_silence(Clock::time_point now) {
  if (up_ && now - heard_at_ > longest_silence) begin_round(round_ + 1);
}

void Link::begin_round(std::uint64_t round) {
  *this = Link();
  round_ = round;
}

std::vector<std::string> Link::take_whole_messages() {
  std::vector<std::string> messages;
  std::string_view rest = unread_;
  for (std::size_t colon = rest.find(':'); colon != std::string_view::npos; colon = rest.find(':')) {
    std::size_t size = 0;
    std::size_t repeated = 0;
    const char* after_size = std::from_chars(rest.begin(), rest.begin() + colon, size).ptr;
    if (*after_size == '+') std::from_chars(after_size + 1, rest.begin() + colon, repeated);
    if (rest.size() - colon - 1 < size) break;
    std::string& message = messages.emplace_back(rest.substr(colon + 1, size));
    message.append(last_long_heard_, last_long_heard_.size() - std::min(repeated, last_long_heard_.size()));
    if (message.size() >= long_message) last_long_heard_ = message;
    rest.remove_prefix(colon + 1 + size);
  }
  unread_.erase(0, unread_.size() - rest.size());
  return messages;
}

}  // namespace tickhall::cluster
