#pragma once

#include <string>
#include <vector>

#include "games/registry.hpp"
#include "matches/log/replay.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"

namespace tickhall::tests {

/// A match of several seats that has begun, with no shard around it.
class SharedMatch {
 public:
  SharedMatch(const std::string& game, const std::string& variant, std::size_t people, std::size_t bots = 0,
              std::uint8_t seed = 0)
      : header_(header_of(games::game_of(game), variant, people, bots, seed)), timeline_(header_) {}

  /// True if the action was taken.
  bool act(SeatIndex seat, const Json& action) {
    const std::int64_t before = timeline_.entries();
    timeline_.apply(seat, timeline_.acks().at(seat) + 1, Fields::parse(dump(action)));
    return timeline_.entries() > before;
  }

  bool apply_event(SeatIndex seat, games::Event event) { return timeline_.apply_event(seat, event); }

  /// House bots play meanwhile, and their searches take no time.
  void wait(Tick ticks) {
    for (; ticks > 0 && !over(); --ticks) {
      for (SeatIndex seat = 0; seat < header_.players.size() && !over(); ++seat) {
        if (!is_house_bot(header_.players[seat])) continue;
        if (const auto action = simulation().house_action(timeline_.tick(), seat)) act(seat, Json::parse(*action));
      }
      while (!over() && simulation().job_wanted() != games::no_job) {
        timeline_.answer(Fields::parse(simulation().job().work({})));
      }
      timeline_.advance_to(timeline_.tick() + 1);
    }
  }

  [[nodiscard]] Tick tick() const { return timeline_.tick(); }
  [[nodiscard]] Json state() const { return Json::parse(simulation().state()); }
  [[nodiscard]] bool over() const { return simulation().over(); }
  [[nodiscard]] games::Outcome outcome() const { return timeline_.outcome(); }

  [[nodiscard]] std::vector<std::int64_t> ranks() const {
    std::vector<std::int64_t> ranks;
    for (const games::SeatOutcome& seat : outcome().seats) ranks.push_back(seat.rank);
    return ranks;
  }

  /// Takes the log, so call it once.
  std::string replay() {
    Result result{.unranked = outcome().unranked};
    for (const games::SeatOutcome& seat : outcome().seats) {
      result.seats.push_back({header_.players.at(result.seats.size()), seat.measures, seat.rank});
    }
    return matches::write_replay(header_, timeline_.take_log(), result);
  }

 private:
  static matches::Header header_of(const games::Game& game, const std::string& variant, std::size_t people,
                                   std::size_t bots, std::uint8_t seed) {
    matches::Header header = matches::new_header("m1", game, games::variant_of(game, variant), people + bots);
    header.seed = {seed};
    header.waiting = false;
    header.players.resize(people);
    for (std::size_t bot = 0; bot < bots; ++bot) header.players.push_back(matches::house_bot(bot));
    return header;
  }

  [[nodiscard]] const games::Simulation& simulation() const { return timeline_.simulation(); }

  matches::Header header_;
  matches::Timeline timeline_;
};

}  // namespace tickhall::tests
