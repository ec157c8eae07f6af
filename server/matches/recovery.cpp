#include "matches/recovery.hpp"

#include "support/log.hpp"

namespace tickhall::matches {
namespace {

Timeline rebuild(const StoredMatch& stored, const std::string& log) {
  Timeline timeline(stored.header);
  timeline.replay(Fields::parse(R"({"log":[)" + log + "]}").objects("log"), Timeline::Verdicts::believe);
  timeline.advance_to(stored.tick);

  // Only a stop of the server puts a match out of memory while it moves, or waits for a job that may move it.
  const auto busy = [&] { return timeline.next_wake() || timeline.simulation().job_wanted() != games::no_job; };
  for (SeatIndex seat = 0; seat < stored.header.players.size() && busy(); ++seat) {
    timeline.notice(seat, games::Event::restarted);
  }
  // Time runs on while a match rests, but nothing may move while its players cannot steer.
  if (!timeline.next_wake()) timeline.advance_to(timeline.tick() + stored.ticks_since);
  return timeline;
}

}  // namespace

Recovered recover(Store& store, const MatchId& match) {
  try {
    const std::optional<StoredMatch> stored = store.find(match);
    if (!stored) return unknown_match(match);
    if (stored->result) return *stored->result;
    return std::make_shared<Rebuilt>(Rebuilt{stored->header, rebuild(*stored, store.log_of(match))});
  } catch (const std::exception& error) {
    log::error("Match {} cannot be loaded: {}", quote(match), error.what());
    return Refusal(errors::internal, "This match cannot be loaded. The server's log says why.");
  }
}

}  // namespace tickhall::matches
