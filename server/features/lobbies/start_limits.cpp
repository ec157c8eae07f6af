#include "features/lobbies/start_limits.hpp"

#include <algorithm>

#include "protocol/messages/lobbies.hpp"

namespace tickhall::lobbies {
namespace {

using archive::UnfinishedMatch;

Rate rate_of(const StartCaps& caps) {
  const auto starts = static_cast<int>(caps.starts_a_minute);
  return {.burst = starts, .interval = Clock::duration(std::chrono::minutes(1)) / starts};
}

std::size_t count_shared(const std::vector<UnfinishedMatch>& matches) {
  return static_cast<std::size_t>(
      std::ranges::count_if(matches, [](const UnfinishedMatch& match) { return match.seats > 1; }));
}

}  // namespace

StartLimits::StartLimits(const StartCaps& caps, archive::Archive& archive)
    : caps_(caps), archive_(&archive), starts_(rate_of(caps)) {}

bool StartLimits::admit(const Wanted& wanted) {
  const auto wait = std::chrono::ceil<std::chrono::seconds>(starts_.take(wanted.player, Clock::now()));
  if (wait.count() == 0) return take_room(wanted);
  throw Refusal(errors::rate_limited,
                messages::starting_too_fast({.most = caps_.starts_a_minute, .seconds = wait.count()}));
}

void StartLimits::admit_slowly(const Wanted& wanted) {
  const std::vector<UnfinishedMatch> matches = archive_->unfinished_matches_of(wanted.player);
  remember(wanted.player, matches);
  const auto is_replaced = [&](const UnfinishedMatch& match) {
    return !wanted.several_seats && match.seats == 1 && match.game == wanted.game && match.variant == wanted.variant &&
           wanted.replaces.value_or(match.id) == match.id;
  };
  if (std::ranges::any_of(matches, is_replaced)) return;
  if (wanted.several_seats && count_shared(matches) >= caps_.shared_matches_a_player) {
    throw Refusal(errors::too_many_matches, messages::too_many_shared_matches({.most = caps_.shared_matches_a_player}));
  }
  if (matches.size() >= caps_.matches_a_player) {
    throw Refusal(errors::too_many_matches, messages::too_many_unfinished_matches({.most = caps_.matches_a_player}));
  }
  take_room(wanted);
}

bool StartLimits::look_up(const PlayerId& player) {
  const std::vector<UnfinishedMatch> matches = archive_->unfinished_matches_of(player);
  remember(player, matches);
  return !matches.empty();
}

void StartLimits::remember(const PlayerId& player, const std::vector<UnfinishedMatch>& matches) {
  constexpr std::size_t most_players = 100'000;
  constexpr std::chrono::minutes kept_for(1);
  const Clock::time_point now = Clock::now();
  const std::scoped_lock lock(mutex_);
  if (now >= forget_at_) {
    std::erase_if(by_player_, [&](const auto& entry) { return entry.second.used_at + kept_for < now; });
    forget_at_ = now + kept_for;
  }
  if (by_player_.size() >= most_players) by_player_.erase(by_player_.begin());
  by_player_[player] = {matches.size(), count_shared(matches), now};
}

bool StartLimits::take_room(const Wanted& wanted) {
  const std::scoped_lock lock(mutex_);
  const auto found = by_player_.find(wanted.player);
  if (found == by_player_.end()) return false;
  Unfinished& unfinished = found->second;
  if (unfinished.all >= caps_.matches_a_player) return false;
  if (wanted.several_seats && unfinished.shared >= caps_.shared_matches_a_player) return false;
  unfinished.used_at = Clock::now();
  ++unfinished.all;
  if (wanted.several_seats) ++unfinished.shared;
  return true;
}

}  // namespace tickhall::lobbies
