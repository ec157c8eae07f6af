#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>
#include <optional>
#include <unordered_set>
#include <variant>
#include <vector>

#include "matches/hosting/live_list.hpp"
#include "matches/hosting/recovery.hpp"
#include "matches/hosting/showings.hpp"
#include "matches/hosting/tick_schedule.hpp"
#include "matches/hosting/waiting_requests.hpp"
#include "matches/hosting/watch_checks.hpp"
#include "matches/log/journal.hpp"
#include "matches/play/job_runner.hpp"
#include "matches/play/lobby.hpp"
#include "matches/play/running_match.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// What shards share.
struct Services {
  Store* store = nullptr;
  /// Saves batches.
  Workers* writer = nullptr;
  /// Rebuilds matches from their logs.
  Workers* loader = nullptr;
  JobRunner::Pools jobs;
  /// Whether viewers are told the time that their requests take, which makes a run depend on the clock.
  bool charges_viewers = false;
  /// They run on `loader`.
  WatchRules watch_rules;
};

/// The matches of one shard: runs those that are due, saves them, lets those at rest leave memory and brings them back.
class MatchRunner {
 public:
  MatchRunner(const Services& services, Loop& loop, ShardRouter& router);

  void set_remote_matches(RemoteMatches& remote) { remote_ = &remote; }

  /// Throws a Refusal if no match can start now.
  void open(Header header);

  void receive(Request request);

  void tick();

  /// Shows a new name in the matches that are in memory.
  void player_changed(const Player& player);

  /// Gives a guest's seats to the account that they have logged into, except where that has its own.
  void hand_over(const PlayerId& guest, const Player& heir);

  /// Applies the inputs that are held, freezes every match where it then is, and calls `on_stored` once all is in the
  /// Store.
  void stop(Task on_stored);

  [[nodiscard]] std::vector<LiveMatch> live_matches(const LiveQuery& query) const;

  /// Null unless it is in memory.
  [[nodiscard]] const Match* find(const MatchId& match) const;

  [[nodiscard]] std::size_t matches_in_memory() const { return matches_.size(); }
  [[nodiscard]] std::size_t waiting_requests() const { return waiting_.count(); }
  [[nodiscard]] const Journal& journal() const { return journal_; }

 private:
  struct LoadedMatch {
    Match& match() {
      return std::visit([](Match& either) -> Match& { return either; }, state);
    }
    /// Null for a lobby.
    RunningMatch* running() { return std::get_if<RunningMatch>(&state); }
    void prefetch_parts() const {
      if (const auto* match = std::get_if<RunningMatch>(&state)) match->prefetch_parts();
    }
    void prefetch_parts_of_parts() const {
      if (const auto* match = std::get_if<RunningMatch>(&state)) match->prefetch_parts_of_parts();
    }

    std::variant<Lobby, RunningMatch> state;
    ScheduleEntry<LoadedMatch> entry;
    JobRunner job;
    /// How many tries of the job have failed in a row.
    int job_failures = 0;
    /// Null unless its game has spoilers.
    std::unique_ptr<ShowingTracker> showings;
    /// The batch with the last of it that was handed to the journal.
    Journal::BatchNumber batch = 0;
    /// While it has progress that is not saved: the first tick on which it would be.
    std::optional<Tick> save_from;
    /// The first tick on which it may leave memory.
    Tick stays_until = 0;
    /// Who sent a request since it last ran, and so pays for its next frame.
    ViewerId sender = nobody;
    /// Its last frame is out, and its result is on the way to the Store.
    bool finishing = false;
    /// Its rules threw, or the Store rejects it. It is dropped like one in a crash, and rebuilt from its log when next
    /// asked for.
    bool faulty = false;
  };

  [[nodiscard]] LoadedMatch* find_loaded(const MatchId& match) const;
  /// Whether the shard can take so many more in a match with this header.
  [[nodiscard]] bool has_room_for_bots(const Header& header, std::size_t more) const;
  LoadedMatch& take_in(std::variant<Lobby, RunningMatch> state);
  void replace_lobby_if_begun(LoadedMatch& loaded) const;
  void make_due(LoadedMatch& loaded);
  template <typename Work>
  void guarded(LoadedMatch& loaded, const Work& work);
  template <typename Work>
  void at_senders_cost(LoadedMatch& loaded, const Work& work);
  void give_up(LoadedMatch& loaded);
  void run(LoadedMatch& loaded);
  void advance(LoadedMatch& loaded);
  void leave_if_at_rest(LoadedMatch& loaded);
  void schedule(LoadedMatch& loaded, Tick tick);
  static bool has_showing(LoadedMatch& loaded);
  static bool has_job_to_follow(LoadedMatch& loaded);
  void follow_job(LoadedMatch& loaded);
  void on_job_end(const MatchId& match, const std::optional<std::string>& event);
  void save(LoadedMatch& loaded);
  void save_in_time(LoadedMatch& loaded);
  void confirm_orders(LoadedMatch& loaded);
  void on_stored(const SaveReport& saved);
  void on_rejected(const MatchId& match);

  bool forward_if_elsewhere(Request& request);
  void wait_for_match(Request request);
  void load(const MatchId& match);
  void on_loaded(const MatchId& match, const Recovered& recovered);

  Services services_;
  Loop* loop_;
  ShardRouter* router_;
  /// Null on a server that is alone.
  RemoteMatches* remote_ = nullptr;
  Journal journal_;
  Tick now_ = 0;

  /// Running a match too often is harmless.
  TickSchedule<LoadedMatch> schedule_;
  boost::unordered_flat_map<MatchId, std::unique_ptr<LoadedMatch>, std::hash<MatchId>> matches_;
  /// To leave memory once the last of them is stored.
  std::unordered_set<MatchId> leaving_;

  WaitingRequests waiting_;
  WatchChecks watch_checks_;
  bool stopped_ = false;
  Task on_all_stored_;
};

}  // namespace tickhall::matches
