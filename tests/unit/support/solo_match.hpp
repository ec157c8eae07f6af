#pragma once

#include <string>

#include "games/registry.hpp"
#include "matches/log/replay.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"

namespace tickhall::tests {

inline matches::Header solo_header(const std::string& game, const std::string& variant, std::uint8_t seed = 0) {
  const games::Game& rules = games::game_of(game);
  matches::Header header{
      "m1", game, variant, rules.rules, games::variant_of(rules, variant).setup, {seed}, {{"p1", "Player"}}};
  header.purpose = games::purpose_of_variant(variant);
  return header;
}

/// One player's match, with no shard around it.
class SoloMatch {
 public:
  explicit SoloMatch(matches::Header header) : header_(std::move(header)), timeline_(header_) {}
  SoloMatch(const std::string& game, const std::string& variant, std::uint8_t seed = 0)
      : SoloMatch(solo_header(game, variant, seed)) {}

  /// True if the action was taken.
  bool act(const Json& action) {
    const std::int64_t before = timeline_.entries();
    timeline_.apply(0, timeline_.acks().at(0) + 1, Fields::parse(dump(action)));
    return timeline_.entries() > before;
  }

  /// Runs the job that the match waits for, and hands it the answer.
  void finish_job() { timeline_.answer(Fields::parse(timeline_.simulation().job().work({}))); }

  bool apply_event(games::Event event) { return timeline_.apply_event(0, event); }
  games::Change wait(Tick ticks) { return timeline_.advance_to(timeline_.tick() + ticks); }

  [[nodiscard]] Json state() const { return Json::parse(timeline_.simulation().state()); }
  [[nodiscard]] bool over() const { return timeline_.simulation().over(); }
  [[nodiscard]] games::Outcome outcome() const { return timeline_.simulation().outcome(); }
  [[nodiscard]] Measures measures() const { return outcome().seats.at(0).measures; }
  matches::Timeline& timeline() { return timeline_; }

  /// Takes the log, so call it once.
  std::string replay() {
    const Result result{.unranked = outcome().unranked, .seats = {{header_.players.at(0), measures()}}};
    return matches::write_replay(header_, timeline_.take_log(), result);
  }

 private:
  matches::Header header_;
  matches::Timeline timeline_;
};

}  // namespace tickhall::tests
