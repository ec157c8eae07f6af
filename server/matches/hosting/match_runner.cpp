#include "matches/hosting/match_runner.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "games/registry.hpp"
#include "protocol/messages/matches.hpp"
#include "support/log.hpp"
#include "support/work_timer.hpp"

namespace tickhall::matches {
namespace {

/// Progress is noticed within a heartbeat, and saved when its match next runs after so many ticks more, at most a
/// heartbeat later. With the Journal's own wait, a crash then loses under a second.
constexpr Tick ticks_unsaved = 12;
constexpr Tick ticks_to_retry_job = ticks_per_second;
constexpr int most_job_failures = 3;
/// A rebuilt match stays in memory one tick for this many entries, so that repeated requests do not each rebuild it.
constexpr std::int64_t entries_a_tick_of_stay = 100;
/// Less is covered by the limit on messages, and is not worth a message to another shard.
constexpr std::chrono::microseconds least_charge(200);
/// In one shard's large matches. A thousand take a few hundredths of a core, and no socket can be charged for that.
constexpr std::size_t most_house_bots = 5000;

std::size_t house_bots_in(const Header& header) {
  return static_cast<std::size_t>(std::ranges::count_if(header.players, is_house_bot));
}

Refusal too_many_house_bots() {
  return {errors::full, messages::too_many_house_bots()};
}

Refusal match_failed() {
  return {errors::internal, messages::match_failed()};
}

}  // namespace

MatchRunner::MatchRunner(const Services& services, Loop& loop, ShardRouter& router)
    : services_(services),
      loop_(&loop),
      router_(&router),
      journal_(*services.store, *services.writer, loop,
               {.stored = std::bind_front(&MatchRunner::on_stored, this),
                .rejected = std::bind_front(&MatchRunner::on_rejected, this)}),
      waiting_(router),
      watch_checks_(services.watch_rules, *services.loader, loop, router,
                    std::bind_front(&MatchRunner::receive, this)) {}

template <typename Work>
void MatchRunner::guarded(LoadedMatch& loaded, const Work& work) {
  try {
    if (!loaded.faulty) work();
  } catch (const std::exception& error) {
    log::error("A match failed.", {{"match", loaded.match().header().id}, {"why", error.what()}});
    give_up(loaded);
  }
}

/// As guarded(), and the time that it takes counts against the share of whichever socket asked for it.
template <typename Work>
void MatchRunner::at_senders_cost(LoadedMatch& loaded, const Work& work) {
  if (!services_.charges_viewers || loaded.sender == nobody) return guarded(loaded, work);
  const WorkTimer timer;
  guarded(loaded, work);
  const std::chrono::nanoseconds time = timer.elapsed();
  if (time >= least_charge) router_->deliver(loaded.sender.shard, {{}, Charge{loaded.sender, time}});
}

void MatchRunner::give_up(LoadedMatch& loaded) {
  loaded.faulty = true;
  loaded.job.cancel();
  loaded.match().close({protocol::encode(match_failed(), {loaded.match().header().id})});
  waiting_.refuse(loaded.match().header().id, match_failed());  // They waited for its result.
}

void MatchRunner::open(Header header) {
  if (stopped_ || journal_.full()) throw too_busy();
  LoadedMatch& loaded = header.waiting ? take_in(Lobby(header, preview_state(header), now_, *router_))
                                       : take_in(RunningMatch(header, Timeline(header), now_, *router_));
  loaded.batch = journal_.add(std::move(header));
  journal_.flush();
}

void MatchRunner::receive(Request request) {
  LoadedMatch* found = find_loaded(request.match);
  if (found == nullptr && forward_if_elsewhere(request)) return;
  if (stopped_) return;
  if (found == nullptr || found->faulty || (asks_to_enter(request) && found->match().over())) {
    wait_for_match(std::move(request));
    return;
  }
  LoadedMatch& loaded = *found;
  prefetch(found, sizeof(LoadedMatch));
  loaded.prefetch_parts();
  if (is<protocol::Join>(request) && loaded.match().hosts_without_a_seat(request.player->id)) {
    request.command = protocol::Watch{};
  }
  if (watch_checks_.take(request, loaded.match().header(), false)) return;
  loaded.sender = request.from;
  at_senders_cost(loaded, [&] {
    const Header& header = loaded.match().header();
    const auto* bots = header.waiting ? std::get_if<protocol::AddBots>(&request.command) : nullptr;
    if (bots != nullptr && !has_room_for_bots(header, std::min(bots->count, header.seats - header.players.size()))) {
      return router_->refuse(request, too_many_house_bots());
    }
    loaded.match().receive(request, now_);
    if (loaded.showings) loaded.showings->note(request, loaded.match().header());
    replace_lobby_if_begun(loaded);
  });
  if (is_large(loaded.match().header())) loaded.sender = nobody;  // Its next tick is not one socket's doing.
  make_due(loaded);
}

void MatchRunner::tick() {
  if (!stopped_) {
    ++now_;
    schedule_.run_until(now_, [this](LoadedMatch& loaded) { run(loaded); });
  }
  if (remote_ != nullptr) remote_->tick();
  journal_.tick();
  if (stopped_) journal_.hurry();
  if (on_all_stored_ && journal_.empty()) std::exchange(on_all_stored_, nullptr)();
}

void MatchRunner::player_changed(const Player& player) {
  for (auto& [id, loaded] : matches_) {
    if (loaded->match().player_changed(player)) make_due(*loaded);
  }
}

void MatchRunner::hand_over(const PlayerId& guest, const Player& heir) {
  for (auto& [id, loaded] : matches_) {
    if (loaded->match().hand_over(guest, heir)) make_due(*loaded);
  }
}

void MatchRunner::stop(Task on_stored) {
  for (auto& entry : matches_) {
    LoadedMatch& loaded = *entry.second;
    if (loaded.match().over()) continue;
    if (RunningMatch* match = loaded.running()) guarded(loaded, [&] { match->release_held(now_); });
    make_due(loaded);
  }
  tick();
  stopped_ = true;
  for (auto& [id, loaded] : matches_) {
    loaded->job.cancel();
    if (loaded->save_from && !loaded->faulty) save(*loaded);
  }
  journal_.hurry();
  on_all_stored_ = std::move(on_stored);
}

std::vector<LiveMatch> MatchRunner::live_matches(const LiveQuery& query) const {
  std::vector<const RunningMatch*> all;
  std::vector<const Match*> lobbies;
  const auto add = [&](LoadedMatch* loaded) {
    if (loaded == nullptr || loaded->faulty) return;
    if (const RunningMatch* running = loaded->running()) return all.push_back(running);
    lobbies.push_back(&loaded->match());
  };
  for (const MatchId& id : query.among) add(find_loaded(id));
  if (query.among.empty()) {
    for (const auto& [id, loaded] : matches_) add(loaded.get());
  }
  return query.waiting ? list_waiting(lobbies, query) : list_live(all, query, now_);
}

const Match* MatchRunner::find(const MatchId& match) const {
  LoadedMatch* loaded = find_loaded(match);
  return loaded == nullptr || loaded->faulty ? nullptr : &loaded->match();
}

MatchRunner::LoadedMatch* MatchRunner::find_loaded(const MatchId& match) const {
  const auto found = matches_.find(match);
  return found == matches_.end() ? nullptr : found->second.get();
}

bool MatchRunner::has_room_for_bots(const Header& header, std::size_t more) const {
  if (!is_large(header) || more == 0) return true;
  std::size_t bots = more;
  for (const auto& [id, loaded] : matches_) {
    if (is_large(loaded->match().header())) bots += house_bots_in(loaded->match().header());
  }
  return bots <= most_house_bots;
}

MatchRunner::LoadedMatch& MatchRunner::take_in(std::variant<Lobby, RunningMatch> state) {
  auto owner = std::make_unique<LoadedMatch>(std::move(state));
  LoadedMatch& loaded = *owner;
  if (games::game_of(loaded.match().header().game).spoilers) {
    const RunningMatch* match = loaded.running();
    const games::Outcome so_far = match != nullptr ? match->simulation().outcome() : games::Outcome();
    loaded.showings = std::make_unique<ShowingTracker>(so_far.seats);
  }
  matches_.emplace(loaded.match().header().id, std::move(owner));
  make_due(loaded);
  return loaded;
}

void MatchRunner::replace_lobby_if_begun(LoadedMatch& loaded) const {
  auto* lobby = std::get_if<Lobby>(&loaded.state);
  if (lobby == nullptr || !lobby->has_begun()) return;
  Timeline timeline(lobby->header(), lobby->acks());
  RunningMatch match(std::move(*lobby), std::move(timeline), now_);
  loaded.state.emplace<RunningMatch>(std::move(match)).broadcast_frame();
}

void MatchRunner::make_due(LoadedMatch& loaded) {
  schedule(loaded, now_);
}

void MatchRunner::run(LoadedMatch& loaded) {
  at_senders_cost(loaded, [&] { advance(loaded); });
  loaded.sender = nobody;
  leave_if_at_rest(loaded);
}

void MatchRunner::leave_if_at_rest(LoadedMatch& loaded) {
  const Match& match = loaded.match();
  if (match.has_viewers() || loaded.finishing || loaded.job.running()) return;
  if (!loaded.faulty && (loaded.save_from || match.next_due() || has_job_to_follow(loaded))) return;
  if (!journal_.stored(loaded.batch)) {
    leaving_.insert(match.header().id);
  } else if (now_ < loaded.stays_until) {
    schedule(loaded, loaded.stays_until);
  } else {
    const MatchId id = match.header().id;
    matches_.erase(id);
    if (waiting_.any_for(id)) load(id);  // It was faulty, and has been asked for since.
  }
}

void MatchRunner::advance(LoadedMatch& loaded) {
  confirm_orders(loaded);
  loaded.match().run_tick(now_);
  replace_lobby_if_begun(loaded);
  if (has_job_to_follow(loaded)) follow_job(loaded);
  const Match& match = loaded.match();
  if (match.over()) {
    save(loaded);
    loaded.finishing = true;
    return;
  }
  // At once, since its viewers could copy what they have seen into another match.
  if (has_showing(loaded)) save(loaded);
  if (match.has_progress()) save_in_time(loaded);
  if (const std::optional<Tick> due = match.next_due()) schedule(loaded, *due);
  if (const std::optional<Tick> due = loaded.match().show_reactions(now_)) schedule(loaded, *due);
}

void MatchRunner::schedule(LoadedMatch& loaded, Tick tick) {
  if (!loaded.finishing) schedule_.add(loaded, tick);
}

bool MatchRunner::has_showing(LoadedMatch& loaded) {
  const RunningMatch* match = loaded.showings ? loaded.running() : nullptr;
  return match != nullptr && loaded.showings->has_news(match->simulation().outcome().seats);
}

bool MatchRunner::has_job_to_follow(LoadedMatch& loaded) {
  const RunningMatch* match = loaded.running();
  return match != nullptr && !loaded.job.follows(match->simulation());
}

void MatchRunner::follow_job(LoadedMatch& loaded) {
  const games::Simulation& simulation = loaded.running()->simulation();
  const auto on_end = [this, match = loaded.match().header().id](const auto& event) { on_job_end(match, event); };
  if (!loaded.job.follow(loaded.match().header(), simulation, services_.jobs, *loop_, on_end)) {
    schedule(loaded, now_ + ticks_to_retry_job);
  }
}

void MatchRunner::on_job_end(const MatchId& match, const std::optional<std::string>& event) {
  LoadedMatch* found = find_loaded(match);
  if (found == nullptr || stopped_) return;
  LoadedMatch& loaded = *found;
  const bool wanted = loaded.job.finish(loaded.running()->simulation());
  const bool failed = wanted && !event && !loaded.faulty;  // Perhaps for want of memory, which may pass.
  if (failed && ++loaded.job_failures < most_job_failures) return schedule(loaded, now_ + ticks_to_retry_job);
  loaded.job_failures = 0;
  if (failed) {
    guarded(loaded, [&] { loaded.running()->give_up_job(now_); });
  } else if (wanted) {
    guarded(loaded, [&] { loaded.running()->answer(Fields::parse(*event), now_); });
  }
  make_due(loaded);
}

void MatchRunner::save(LoadedMatch& loaded) {
  loaded.save_from.reset();
  if (loaded.match().take_header_change()) journal_.add(loaded.match().header());
  Progress progress = loaded.match().take_progress(now_);
  if (const RunningMatch* match = loaded.showings ? loaded.running() : nullptr) {
    progress.showing = loaded.showings->take_news(match->simulation().outcome().seats, match->header());
  }
  loaded.batch = journal_.add(std::move(progress));
}

void MatchRunner::save_in_time(LoadedMatch& loaded) {
  if (!loaded.save_from) loaded.save_from = now_ + ticks_unsaved;
  if (now_ >= *loaded.save_from) {
    if (journal_.stored(loaded.batch)) return save(loaded);
    loaded.save_from = now_;  // While the Store is away, logs wait in their matches and not in an ever longer batch.
  }
  schedule(loaded, *loaded.save_from + heartbeat);
}

void MatchRunner::confirm_orders(LoadedMatch& loaded) {
  auto* lobby = std::get_if<Lobby>(&loaded.state);
  if (lobby == nullptr || lobby->orders() == Lobby::Orders::told) return;
  if (journal_.fault()) return lobby->tell_orders();  // A lobby goes on while the Store is away.
  if (!journal_.stored(loaded.batch)) return;
  lobby->orders() == Lobby::Orders::saved ? lobby->tell_orders() : save(loaded);
}

void MatchRunner::on_stored(const SaveReport& saved) {
  for (const Result& result : saved.results) {
    const Finished finished{matches_.at(result.match)->match().header(), result, announcement_of(result)};
    matches_.at(result.match)->match().close(finished.message);
    matches_.erase(result.match);
    waiting_.answer_with(finished, watch_checks_);
  }
  for (const auto& [match, player] : saved.superseded) {
    router_->post(resignation(match, player.id));
  }
  for (const MatchId& id : std::exchange(leaving_, {})) {
    if (LoadedMatch* loaded = find_loaded(id)) make_due(*loaded);
  }
}

void MatchRunner::on_rejected(const MatchId& match) {
  LoadedMatch& loaded = *matches_.at(match);
  give_up(loaded);
  loaded.finishing = false;
  loaded.batch = 0;
  make_due(loaded);
}

/// False unless its match is known to run on another server. It must not overtake those that wait to learn that.
bool MatchRunner::forward_if_elsewhere(Request& request) {
  if (remote_ == nullptr || waiting_.any_for(request.match)) return false;
  const std::optional<Epoch> server = remote_->server_of(request.match);
  if (server) remote_->forward(*server, std::move(request));
  return server.has_value();
}

void MatchRunner::wait_for_match(Request request) {
  const MatchId match = request.match;
  if (waiting_.add(std::move(request)) && !matches_.contains(match)) load(match);
}

void MatchRunner::load(const MatchId& match) {
  const bool queued = services_.loader->submit([this, match] {
    loop_->post([this, match, recovered = recover(*services_.store, remote_, match)] { on_loaded(match, recovered); });
  });
  if (!queued) on_loaded(match, too_busy());
}

void MatchRunner::on_loaded(const MatchId& match, const Recovered& recovered) {
  if (const auto* rebuilt = std::get_if<std::shared_ptr<Rebuilt>>(&recovered)) {
    auto& [header, timeline] = **rebuilt;
    const Tick stay = timeline.entries() / entries_a_tick_of_stay;
    take_in(RunningMatch(std::move(header), std::move(timeline), now_, *router_)).stays_until = now_ + stay;
    for (Request& request : waiting_.take(match)) receive(std::move(request));
  } else if (const auto* lobby = std::get_if<StoredLobby>(&recovered)) {
    // A rematch brings its bots along, and so does a lobby that had left memory.
    if (!has_room_for_bots(lobby->header, house_bots_in(lobby->header))) {
      return waiting_.refuse(match, too_many_house_bots());
    }
    take_in(Lobby(lobby->header, lobby->preview, now_, *router_));
    for (Request& request : waiting_.take(match)) receive(std::move(request));
  } else if (const auto* finished = std::get_if<Finished>(&recovered)) {
    waiting_.answer_with(*finished, watch_checks_);
  } else if (const auto* elsewhere = std::get_if<Elsewhere>(&recovered)) {
    for (Request& request : waiting_.take(match)) remote_->forward(elsewhere->server, std::move(request));
  } else {
    waiting_.refuse(match, std::get<Refusal>(recovered));
  }
}

}  // namespace tickhall::matches
