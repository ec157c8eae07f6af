#include "matches/match_runner.hpp"

#include <functional>
#include <utility>

#include "support/log.hpp"
#include "support/work_timer.hpp"

namespace tickhall::matches {
namespace {

/// Progress is noticed within a heartbeat, and saved when its match next runs after so many ticks more, at most a
/// heartbeat later. With the Journal's own wait, a crash then loses under a second.
constexpr Tick ticks_unsaved = 12;
constexpr Tick ticks_to_retry_job = ticks_per_second;
/// A rebuilt match stays a tick for each so many entries, so that asking for it again and again costs little.
constexpr std::int64_t entries_a_tick_of_stay = 100;
/// Less is covered by the limit on messages, and is not worth a word to another shard.
constexpr std::chrono::microseconds least_charge(200);

Refusal match_failed() {
  return {errors::internal, "This match has met a fault. Join it again to go on."};
}

}  // namespace

MatchRunner::MatchRunner(const Services& services, Loop& loop, Courier& courier)
    : services_(services),
      loop_(&loop),
      courier_(&courier),
      journal_(*services.store, *services.writer, loop,
               {.stored = std::bind_front(&MatchRunner::on_stored, this),
                .rejected = std::bind_front(&MatchRunner::on_rejected, this)}),
      waiting_(courier) {}

template <typename Work>
void MatchRunner::guarded(Resident& resident, const Work& work) {
  try {
    if (!resident.faulty) work();
  } catch (const std::exception& error) {
    log::error("A match failed.", {{"match", resident.match.header().id}, {"why", error.what()}});
    give_up(resident);
  }
}

/// As guarded(), and the time that it takes counts against the share of whichever socket asked for it.
template <typename Work>
void MatchRunner::at_senders_cost(Resident& resident, const Work& work) {
  if (!services_.charges_viewers || resident.sender == nobody) return guarded(resident, work);
  const WorkTimer timer;
  guarded(resident, work);
  const std::chrono::nanoseconds time = timer.elapsed();
  if (time >= least_charge) courier_->deliver(resident.sender.shard, {{}, Charge{resident.sender, time}});
}

void MatchRunner::give_up(Resident& resident) {
  resident.faulty = true;
  resident.job.cancel();
  resident.match.conclude(protocol::encode(match_failed(), {resident.match.header().id}));
  waiting_.refuse(resident.match.header().id, match_failed());  // They waited for its result.
}

void MatchRunner::open(Header header) {
  if (stopped_ || journal_.full()) throw too_busy();
  Timeline timeline(header);
  Resident& resident = take_in(header, std::move(timeline));
  resident.batch = journal_.add(std::move(header));
  journal_.flush();
}

void MatchRunner::receive(Request request) {
  Resident* found = resident_of(request.match);
  if (found == nullptr && forward_if_elsewhere(request)) return;
  if (stopped_) return;
  if (found == nullptr || found->faulty || (asks_to_enter(request) && found->match.over())) {
    wait_for_match(std::move(request));
    return;
  }
  Resident& resident = *found;
  prefetch(found, sizeof(Resident));
  resident.match.prefetch_parts();
  resident.sender = request.from;
  at_senders_cost(resident, [&] { resident.match.receive(request, now_); });
  make_due(resident);
}

void MatchRunner::tick() {
  if (!stopped_) {
    ++now_;
    agenda_.run_until(now_, [this](Resident& resident) { run(resident); });
  }
  if (border_ != nullptr) border_->tick();
  journal_.tick();
  if (stopped_) journal_.hurry();
  if (on_all_stored_ && journal_.empty()) std::exchange(on_all_stored_, nullptr)();
}

void MatchRunner::player_changed(const Player& player) {
  for (auto& [id, resident] : matches_) resident->match.player_changed(player);
}

void MatchRunner::hand_over(const PlayerId& guest, const Player& heir) {
  for (auto& [id, resident] : matches_) resident->match.hand_over(guest, heir);
}

void MatchRunner::stop(Task on_stored) {
  for (auto& entry : matches_) {
    Resident& resident = *entry.second;
    if (resident.match.over()) continue;
    guarded(resident, [&] { resident.match.release_held(now_); });
    make_due(resident);
  }
  tick();
  stopped_ = true;
  for (auto& [id, resident] : matches_) {
    resident->job.cancel();
    if (resident->save_from && !resident->faulty) save(*resident);
  }
  journal_.hurry();
  on_all_stored_ = std::move(on_stored);
}

std::vector<LiveMatch> MatchRunner::live_matches(const LiveQuery& query) const {
  std::vector<const Match*> all;
  for (const auto& [id, resident] : matches_) {
    if (!resident->faulty) all.push_back(&resident->match);
  }
  return list_live(all, query);
}

const Match* MatchRunner::find(const MatchId& match) const {
  const Resident* resident = resident_of(match);
  return resident == nullptr || resident->faulty ? nullptr : &resident->match;
}

MatchRunner::Resident* MatchRunner::resident_of(const MatchId& match) const {
  const auto found = matches_.find(match);
  return found == matches_.end() ? nullptr : found->second.get();
}

MatchRunner::Resident& MatchRunner::take_in(Header header, Timeline timeline) {
  MatchId id = header.id;
  Match match(std::move(header), std::move(timeline), now_, *courier_);
  Resident& resident = *matches_.emplace(std::move(id), std::make_unique<Resident>(std::move(match))).first->second;
  resident.stays_until = now_ + (resident.match.timeline().entries() / entries_a_tick_of_stay);
  make_due(resident);
  return resident;
}

void MatchRunner::make_due(Resident& resident) {
  schedule(resident, now_);
}

void MatchRunner::run(Resident& resident) {
  at_senders_cost(resident, [&] { advance(resident); });
  resident.sender = nobody;
  leave_if_at_rest(resident);
}

void MatchRunner::leave_if_at_rest(Resident& resident) {
  const Match& match = resident.match;
  if (match.has_viewers() || resident.concluding || resident.job.running()) return;
  if (!resident.faulty && (resident.save_from || match.next_due() || !resident.job.follows(match.simulation()))) return;
  if (!journal_.stored(resident.batch)) {
    leaving_.insert(match.header().id);
  } else if (now_ < resident.stays_until) {
    schedule(resident, resident.stays_until);
  } else {
    const MatchId id = match.header().id;
    matches_.erase(id);
    if (waiting_.any_for(id)) load(id);  // It was faulty, and has been asked for since.
  }
}

void MatchRunner::advance(Resident& resident) {
  Match& match = resident.match;
  match.run_tick(now_);
  follow_job(resident);
  if (match.over()) {
    save(resident);
    resident.concluding = true;
    return;
  }
  if (match.has_progress()) save_in_time(resident);
  if (const std::optional<Tick> due = match.next_due()) schedule(resident, *due);
}

void MatchRunner::schedule(Resident& resident, Tick tick) {
  if (!resident.concluding) agenda_.add(resident, tick);
}

void MatchRunner::follow_job(Resident& resident) {
  const games::Simulation& simulation = resident.match.simulation();
  if (resident.job.follows(simulation)) return;
  const auto on_end = [this, match = resident.match.header().id](const auto& event) { on_job_end(match, event); };
  if (!resident.job.follow(resident.match.header(), simulation, services_.jobs, *loop_, on_end)) {
    schedule(resident, now_ + ticks_to_retry_job);
  }
}

void MatchRunner::on_job_end(const MatchId& match, const std::optional<std::string>& event) {
  Resident* found = resident_of(match);
  if (found == nullptr || stopped_) return;
  Resident& resident = *found;
  const bool wanted = resident.job.finish(resident.match.simulation());
  if (wanted && !event && !resident.faulty) {  // It failed, perhaps for want of memory.
    schedule(resident, now_ + ticks_to_retry_job);
    return;
  }
  if (wanted) guarded(resident, [&] { resident.match.answer(Fields::parse(*event), now_); });
  make_due(resident);
}

void MatchRunner::save(Resident& resident) {
  resident.save_from.reset();
  if (resident.match.take_header_change()) journal_.add(resident.match.header());
  resident.batch = journal_.add(resident.match.take_progress(now_));
}

void MatchRunner::save_in_time(Resident& resident) {
  if (!resident.save_from) resident.save_from = now_ + ticks_unsaved;
  if (now_ >= *resident.save_from) {
    if (journal_.stored(resident.batch)) return save(resident);
    resident.save_from = now_;  // While the Store is away, logs wait in their matches and not in an ever longer batch.
  }
  schedule(resident, *resident.save_from + heartbeat);
}

void MatchRunner::on_stored(const Receipt& receipt) {
  for (const Result& result : receipt.results) {
    matches_.at(result.match)->match.conclude(protocol::encode(result));
    matches_.erase(result.match);
    waiting_.answer_with(result);
  }
  for (const auto& [match, player] : receipt.superseded) {
    courier_->post(resignation(match, player.id));
  }
  for (const MatchId& id : std::exchange(leaving_, {})) {
    if (Resident* resident = resident_of(id)) make_due(*resident);
  }
}

void MatchRunner::on_rejected(const MatchId& match) {
  Resident& resident = *matches_.at(match);
  give_up(resident);
  resident.concluding = false;
  resident.batch = 0;
  make_due(resident);
}

/// False unless its match is known to run on another server. It must not overtake those that wait to learn that.
bool MatchRunner::forward_if_elsewhere(Request& request) {
  if (border_ == nullptr || waiting_.any_for(request.match)) return false;
  const std::optional<Epoch> server = border_->server_of(request.match);
  if (server) border_->forward(*server, std::move(request));
  return server.has_value();
}

void MatchRunner::wait_for_match(Request request) {
  const MatchId match = request.match;
  if (waiting_.add(std::move(request)) && !matches_.contains(match)) load(match);
}

void MatchRunner::load(const MatchId& match) {
  const bool queued = services_.loader->submit([this, match] {
    loop_->post([this, match, recovered = recover(*services_.store, border_, match)] { on_loaded(match, recovered); });
  });
  if (!queued) on_loaded(match, too_busy());
}

void MatchRunner::on_loaded(const MatchId& match, const Recovered& recovered) {
  if (const auto* rebuilt = std::get_if<std::shared_ptr<Rebuilt>>(&recovered)) {
    take_in(std::move((*rebuilt)->header), std::move((*rebuilt)->timeline));
    for (Request& request : waiting_.take(match)) receive(std::move(request));
  } else if (const auto* result = std::get_if<Result>(&recovered)) {
    waiting_.answer_with(*result);
  } else if (const auto* elsewhere = std::get_if<Elsewhere>(&recovered)) {
    for (Request& request : waiting_.take(match)) border_->forward(elsewhere->server, std::move(request));
  } else {
    waiting_.refuse(match, std::get<Refusal>(recovered));
  }
}

}  // namespace tickhall::matches
