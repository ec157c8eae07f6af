#pragma once

// WebSocket frames on bare descriptors. The generator must cost less than any server that it measures, and the floor
// must hold no library at all, so neither uses Beast.

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace tickhall::bench {

inline void require(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };
enum class Sender : std::uint8_t { client, server };

struct Message {
  Opcode opcode;
  std::string_view payload;
};

inline constexpr std::size_t two_byte_length = 126;
inline constexpr std::size_t eight_byte_length = 127;
inline constexpr std::size_t mask_bytes = 4;

inline void apply_mask(std::span<char> payload, std::span<const char> mask) {
  for (std::size_t at = 0; at < payload.size(); ++at)
    payload[at] = static_cast<char>(payload[at] ^ mask[at % mask_bytes]);
}

/// Into `frame`, whose memory is used again. No message that is written here reaches 64 KiB.
inline void write_frame(std::string& frame, Sender sender, Message message) {
  const std::size_t size = message.payload.size();
  frame.assign(1, static_cast<char>(0x80 | static_cast<int>(message.opcode)));
  frame += static_cast<char>((sender == Sender::client ? 0x80 : 0) | std::min(size, two_byte_length));
  if (size >= two_byte_length) frame.append({static_cast<char>(size >> 8), static_cast<char>(size)});
  constexpr std::array<char, mask_bytes> mask{0x1b, 0x52, 0x6e, 0x37};
  if (sender == Sender::client) frame.append(mask.begin(), mask.end());
  frame += message.payload;
  if (sender == Sender::client) apply_mask(std::span(frame).last(size), mask);
}

/// Takes the first frame off `bytes`, if all of it is there.
inline std::optional<Message> take_frame(std::span<char>& bytes) {
  const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(bytes[at]); };
  if (bytes.size() < 2) return std::nullopt;
  const bool masked = (byte(1) & 0x80) != 0;
  const std::size_t length = byte(1) & 0x7f;
  const std::size_t length_bytes = length == eight_byte_length ? 8 : (length == two_byte_length ? 2 : 0);
  const std::size_t header = 2 + length_bytes + (masked ? mask_bytes : 0);
  if (bytes.size() < header) return std::nullopt;
  std::size_t size = length_bytes == 0 ? length : 0;
  for (std::size_t at = 0; at < length_bytes; ++at) size = (size << 8) | byte(2 + at);
  if (bytes.size() < header + size) return std::nullopt;

  const std::span<char> payload = bytes.subspan(header, size);
  if (masked) apply_mask(payload, bytes.subspan(header - mask_bytes));
  const auto opcode = static_cast<Opcode>(byte(0) & 0x0f);
  bytes = bytes.subspan(header + size);
  return Message{opcode, {payload.data(), size}};
}

}  // namespace tickhall::bench
