#include "features/tournaments/waiting_room.hpp"

#include <array>
#include <memory>
#include <string>

#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

protocol::Encoded encode_turn(const TournamentId& tournament, const Turn& turn) {
  constexpr std::array states{"waiting", "seated", "paused", "over", "not_entered"};
  Json message = {
      {"type", "round"}, {"tournament", tournament}, {"state", states.at(static_cast<std::size_t>(turn.state))}};
  if (!turn.match.empty()) message["match"] = turn.match;
  if (turn.warm_up) message["warm_up"] = true;
  return std::make_shared<const std::string>(dump(message));
}

}  // namespace

WaitingRoom::WaitingRoom(storage::Database& database, sockets::SocketHandlers& sockets)
    : database_(&database), sockets_(&sockets) {
  for (sockets::SocketHandler& handler : sockets) handler.set_ready_handler(*this);
}

void WaitingRoom::ready(const sockets::Asker& asker, const protocol::Ready& ready) {
  const EntrantKey entrant(ready.tournament, asker.player->id);
  const std::scoped_lock lock(mutex_);
  Waiter& waiter = waiters_[{asker.viewer.shard, asker.viewer.serial}];
  if (waiter.stored && waiter.offer.entrant != entrant) gone_.insert(waiter.offer.entrant);
  waiter = {asker.viewer, {entrant, ready.after}, Clock::now()};
}

void WaitingRoom::unready(matches::ViewerId viewer) {
  const std::scoped_lock lock(mutex_);
  if (const auto gone = waiters_.extract({viewer.shard, viewer.serial})) gone_.insert(gone.mapped().offer.entrant);
}

void WaitingRoom::attend() {
  std::vector<Waiter> waiting;
  std::set<EntrantKey> gone;  // If the write fails, their marks lapse.
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [place, waiter] : waiters_) {
      if (!waiter.answered) waiting.push_back(waiter);
    }
    gone.swap(gone_);
  }
  if (waiting.empty() && gone.empty()) return;

  // Whoever is still marked has no news.
  const std::set<EntrantKey> marked = database_->read(ready_entrants);
  std::erase_if(gone, [&](const EntrantKey& entrant) { return !marked.contains(entrant); });
  std::vector<const Waiter*> asked;
  std::vector<Offer> offers;
  for (const Waiter& waiter : waiting) {
    if (waiter.stored && marked.contains(waiter.offer.entrant)) {
      answer(waiter, {});
    } else {
      asked.push_back(&waiter);
      offers.push_back(waiter.offer);
    }
  }
  if (offers.empty() && gone.empty()) return;
  const std::vector<Turn> turns = database_->write([&](storage::Connection& sql) {
    for (const EntrantKey& entrant : gone) note_unready(sql, entrant);
    return note_ready(sql, offers, current_moment());
  });
  for (std::size_t index = 0; index < turns.size(); ++index) answer(*asked[index], turns[index]);
}

/// One who is to go on waiting is told so only when their time is up.
void WaitingRoom::answer(const Waiter& waiter, const Turn& turn) {
  {
    const std::scoped_lock lock(mutex_);
    const auto found = waiters_.find({waiter.viewer.shard, waiter.viewer.serial});
    if (found == waiters_.end() || found->second.asked_at != waiter.asked_at) return;
    found->second.stored = true;
    if (turn.state == Turn::State::waiting && Clock::now() < waiter.asked_at + longest_answer) return;
    found->second.answered = true;
  }
  matches::Shard& shard = sockets_->at(waiter.viewer.shard).shard();
  const matches::Reply reply{waiter.viewer, encode_turn(waiter.offer.entrant.first, turn)};
  shard.loop().post([&shard, reply] { shard.audiences().deliver({{}, reply}); });
}

}  // namespace tickhall::tournaments
