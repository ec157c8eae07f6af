#include "games/visibility.hpp"

#include "games/registry.hpp"

namespace tickhall::games {

bool may_see(const ViewerFacts& viewer, const MatchFacts& match, MatchPart part) {
  const bool knows_variant = viewer.seated || viewer.named_variant == match.variant;
  const bool private_level = is_own_variant_id(match.variant) && !match.published && !knows_variant;
  const auto has_spoilers = [&] { return game_of(match.game).spoilers; };
  switch (part) {
    case MatchPart::live_entry:
      return !private_level && !(match.solo && has_spoilers());
    case MatchPart::id:
      return !private_level;
    case MatchPart::level:
      return !private_level || !match.over;  // Its link is an invitation for only as long as it runs.
    case MatchPart::play:
      return !(match.sealed && has_spoilers()) || viewer.seated || viewer.marks_it;
    case MatchPart::replay:
      if (viewer.marks_it || viewer.admin) return true;
      if (match.sealed && has_spoilers() && !viewer.seated) return false;
      // Those who raced have seen each other's moves already.
      return !has_spoilers() || viewer.solved_its_level || (viewer.seated && !match.solo);
  }
  return false;
}

}  // namespace tickhall::games
