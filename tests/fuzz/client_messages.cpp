// What a client sends, down to each game's reading of an action.

#include <algorithm>

#include "fuzz/conversation.hpp"
#include "fuzz/target.hpp"
#include "matches/log/replay.hpp"
#include "net/short_text.hpp"
#include "protocol/plain_input.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

/// A space in front keeps a message from the fast reader.
void compare_readers(std::string_view line) {
  const std::optional<protocol::ToMatch> fast = protocol::read_plain_input(line);
  if (!fast) return;
  protocol::Subject subject;
  const auto slow = std::get<protocol::ToMatch>(protocol::parse_client_message(" " + std::string(line), subject));
  const auto& one = std::get<protocol::Input>(fast->command);
  const auto& other = std::get<protocol::Input>(slow.command);
  require(fast->match == slow.match && one.n == other.n && one.tick == other.tick &&
              one.action.dump() == other.action.dump(),
          "both readers of an input agree");
}

/// As the bytes on the wire, and as the text of a frame whose mask is its own first bytes.
void try_frame(std::string_view line) {
  constexpr std::size_t mask_bytes = 4;
  net::ShortText text{};
  std::ignore = net::read_short_text(line, text);
  if (line.size() < mask_bytes) return;
  std::string frame{'\x81', static_cast<char>(0x80 | std::min<std::size_t>(line.size(), 0x7F))};
  frame += line.substr(0, mask_bytes);
  for (std::size_t at = 0; at < line.size(); ++at) frame += static_cast<char>(line[at] ^ line[at % mask_bytes]);
  const bool is_ascii = std::ranges::all_of(line, [](char byte) { return byte >= 0; });
  const std::optional<std::string_view> read = net::read_short_text(frame, text);
  require(is_ascii && line.size() <= text.size() ? read == line : !read,
          "a short frame of ASCII is read as it was sent, and no other");
}

}  // namespace

void try_input(std::string_view input) {
  for (const std::string_view line : split(input, '\n')) {
    try_frame(line);
    compare_readers(line);
  }
  const std::optional<Recording> recording = record(input);
  if (!recording) return;
  require(matches::verify_replay(recording->replay).outcome == recording->outcome, "a match's replay proves it");
}

}  // namespace tickhall::fuzz
