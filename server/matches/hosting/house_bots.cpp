#include "matches/hosting/house_bots.hpp"

#include <algorithm>

#include "games/registry.hpp"

namespace tickhall::matches {
namespace {

const games::Game& house_game() {
  return *std::ranges::find_if(games::all_games(), &games::Game::house_runs);
}

/// They take the solo variants by turns.
const games::Variant& variant_for_run(const games::Game& game, std::size_t run) {
  std::vector<const games::Variant*> solo;
  for (const games::Variant& variant : game.variants) {
    if (!variant.shared) solo.push_back(&variant);
  }
  return *solo.at(run % solo.size());
}

}  // namespace

void HouseBots::notice_look(std::string_view game) {
  if (!game.empty() && game != house_game().id) return;
  shard_->loop().post([this] {
    ticks_left_ = attention;
    start_missing_runs();
  });
}

void HouseBots::tick() {
  if (ticks_left_ == 0) return;
  --ticks_left_;
  if (ticks_left_ % ticks_per_second != 0) return;
  const bool watched = std::ranges::any_of(runs_, [this](const MatchId& id) {
    const Match* match = shard_->runner().find(id);
    return match != nullptr && match->spectators() > 0;
  });
  if (watched) ticks_left_ = attention;
  if (ticks_left_ > 0) return start_missing_runs();

  for (std::size_t bot = 0; bot < runs_.size(); ++bot) {
    if (shard_->runner().find(runs_[bot]) == nullptr) continue;
    shard_->runner().receive(resignation(runs_[bot], house_bot(bot).id));
  }
}

void HouseBots::start_missing_runs() {
  const games::Game& game = house_game();
  for (std::size_t bot = 0; bot < runs_.size(); ++bot) {
    // One whose result waits for the database is still found, so they do not pile up.
    if (shard_->runner().find(runs_[bot]) != nullptr) continue;
    Header header =
        new_header(shard_->new_id(), game, variant_for_run(game, runs_started_++), 1, games::Purpose::house_run);
    header.players = {house_bot(bot)};
    runs_[bot] = header.id;
    try {
      shard_->runner().open(std::move(header));
    } catch (const Refusal&) {
      return;  // The server has no room for players either.
    }
  }
}

}  // namespace tickhall::matches
