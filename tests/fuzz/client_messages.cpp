// What a client sends, down to each game's reading of an action.

#include "fuzz/conversation.hpp"
#include "fuzz/target.hpp"
#include "matches/log/replay.hpp"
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

}  // namespace

void try_input(std::string_view input) {
  for (const std::string_view line : split(input, '\n')) compare_readers(line);
  const std::optional<Recording> recording = record(input);
  if (!recording) return;
  require(matches::verify_replay(recording->replay).outcome == recording->outcome, "a match's replay proves it");
}

}  // namespace tickhall::fuzz
