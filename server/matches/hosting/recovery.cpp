#include "matches/hosting/recovery.hpp"

#include <new>

#include "matches/play/lobby.hpp"
#include "protocol/messages/matches.hpp"
#include "support/log.hpp"
#include "support/memory.hpp"

namespace tickhall::matches {
namespace {

Timeline rebuild(const StoredMatch& stored, LogReader log) {
  Timeline timeline(stored.header);
  timeline.replay(log, Timeline::Verdicts::believe);
  timeline.advance_to(stored.tick);
  if (is_house_run(stored.header)) timeline.apply_event(0, games::Event::resigned);  // Others have taken its place.
  // The daily is stored before it is first played.
  if (is_daily(stored.header) && stored.tick == 0 && timeline.entries() == 0 && timeline.next_wake()) return timeline;

  // Only a stop of the server puts a match out of memory while it moves, or waits for a job that may move it.
  const auto busy = [&] { return timeline.next_wake() || timeline.simulation().job_wanted() != games::no_job; };
  for (SeatIndex seat = 0; seat < stored.header.players.size() && busy(); ++seat) {
    timeline.apply_event(seat, games::Event::restarted);
  }
  // Time runs on while a match rests, but nothing may move while its players cannot steer.
  if (!timeline.next_wake()) timeline.advance_to(timeline.tick() + stored.ticks_since);
  return timeline;
}

Recovered load(Store& store, const MatchId& match) {
  try {
    const RefusableWork refusable;
    const std::optional<StoredMatch> stored = store.find(match);
    if (!stored) return unknown_match(match);
    if (stored->result) return Finished{stored->header, *stored->result, announcement_of(*stored->result)};
    if (stored->header.waiting) {
      if (stored->ticks_since > lobby_lifetime) return Refusal(errors::unknown_match, messages::lobby_expired());
      return StoredLobby{stored->header, preview_state(stored->header)};
    }
    return std::make_shared<Rebuilt>(Rebuilt{stored->header, rebuild(*stored, LogReader(stored_log(store, match)))});
  } catch (const std::bad_alloc&) {
    log::error("There is not enough memory to load a match.", {{"match", match}});
    return memory_is_short();
  } catch (const std::exception& error) {
    log::error("A match cannot be loaded.", {{"match", match}, {"why", error.what()}});
    return Refusal(errors::internal, messages::match_not_loadable());
  }
}

}  // namespace

Recovered recover(Store& store, RemoteMatches* remote, const MatchId& match) {
  try {
    if (const auto server = remote != nullptr ? remote->locate(match) : std::nullopt) return Elsewhere{*server};
  } catch (const Refusal& refusal) {
    return refusal;
  }
  return load(store, match);
}

}  // namespace tickhall::matches
