#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tickhall {

/// Call once before anything else here, and before any game starts.
void start_crypto();

void fill_randomly(std::span<std::uint8_t> bytes);

/// Five random bits a symbol, from digits and lower-case letters that are hard to mistake for each other.
std::string random_text(std::size_t symbols);

/// 70 random bits: too many to guess or to collide, and short enough for std::string to hold without allocating.
std::string random_id();

/// BLAKE2b-256 in hexadecimal. Not for passwords.
std::string digest(std::string_view text);

std::string to_hex(std::span<const std::uint8_t> bytes);

/// False unless `hex` fills `bytes` exactly.
[[nodiscard]] bool from_hex(std::string_view hex, std::span<std::uint8_t> bytes);

/// Uniform from 0 to bound - 1.
std::uint32_t random_below(std::uint32_t bound);

}  // namespace tickhall
