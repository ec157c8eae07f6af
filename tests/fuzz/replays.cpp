// A replay file, as `tickhall verify` is given it.

#include "fuzz/target.hpp"
#include "matches/log/replay.hpp"

namespace tickhall::fuzz {

void try_input(std::string_view input) {
  const std::optional<matches::Proof> proof = unless_refused([&] { return matches::verify_replay(input); });
  if (!proof) return;
  const Fields replay = Fields::parse(input);
  require(proof->outcome.seats.size() == replay.objects("seats").size(), "every seat is proven, and no other");
  require(matches::verify_replay(replay.dump()).outcome == proof->outcome, "a replay, written again, proves the same");
}

}  // namespace tickhall::fuzz
