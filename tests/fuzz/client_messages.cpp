// What a client sends, down to each game's reading of an action.

#include "fuzz/conversation.hpp"
#include "fuzz/target.hpp"
#include "matches/log/replay.hpp"

namespace tickhall::fuzz {

void try_input(std::string_view input) {
  const std::optional<Recording> recording = record(input);
  if (!recording) return;
  require(matches::verify_replay(recording->replay).outcome == recording->outcome, "a match's replay proves it");
}

}  // namespace tickhall::fuzz
