#include "matches/play/job_runner.hpp"

#include <array>
#include <atomic>
#include <memory>
#include <utility>

#include "games/registry.hpp"
#include "support/first_try.hpp"
#include "support/log.hpp"
#include "support/memory.hpp"

namespace tickhall::matches {
namespace {

games::JobId wanted_by(const games::Simulation& simulation) {
  return simulation.over() ? games::no_job : simulation.job_wanted();
}

std::optional<std::string> perform(const games::Job& job, const std::stop_token& stop) {
  try {
    const RefusableWork refusable;
    std::string event = stop.stop_requested() ? std::string() : job.work(stop);
    if (!stop.stop_requested()) return event;
  } catch (const std::exception& error) {
    log::error("A game's job failed.", {{"why", error.what()}});
  }
  return std::nullopt;
}

/// A job on its way from its match to a worker and back.
struct AskedJob {
  games::Job job;
  Permit share;
  std::stop_token cancelled;
  Loop* loop = nullptr;
  JobRunner::OnEnd on_end;
};

void end_job(AskedJob asked, std::optional<std::string> event) {
  asked.share.reset();  // Before the match can ask for its next.
  asked.loop->post([on_end = std::move(asked.on_end), event = std::move(event)] { on_end(event); });
}

void run_to_end(AskedJob asked) {
  std::optional<std::string> event = perform(asked.job, asked.cancelled);
  end_job(std::move(asked), std::move(event));
}

/// It may wait for minutes. If it is cancelled meanwhile it ends at once, since its match's next job waits for that.
class LongJob {
 public:
  explicit LongJob(AskedJob asked)
      : asked_(std::move(asked)), on_cancel_(asked_.cancelled, [this] {
          if (!taken_.exchange(true)) end_job(std::move(asked_), std::nullopt);
        }) {}

  void run() {
    if (!taken_.exchange(true)) run_to_end(std::move(asked_));
  }

 private:
  AskedJob asked_;
  std::atomic<bool> taken_ = false;
  std::stop_callback<Task> on_cancel_;
};

/// Nobody can tell a hard level from an easy one but by trying. A long job starts again from nothing, so it holds no
/// memory while it waits.
void try_first(AskedJob asked, const JobRunner::Pools& pools, std::size_t tries_had = 0) {
  // The short try is for an easy job in the middle of a burst of hard ones.
  constexpr std::array lengths{std::chrono::milliseconds(2), std::chrono::milliseconds(40)};
  std::optional<std::string> event;
  bool proved_long = false;
  try {
    const FirstTry first_try(lengths.at(tries_had), asked.cancelled, pools.others_wait);
    event = perform(asked.job, first_try.stop());
    proved_long = !event && first_try.stop().stop_requested();
  } catch (const std::exception& error) {
    log::error("A game's job cannot start.", {{"why", error.what()}});
  }
  if (!proved_long) return end_job(std::move(asked), std::move(event));
  // A later turn is never refused.
  if (const std::size_t tries = tries_had + 1; tries < lengths.size() && !asked.cancelled.stop_requested()) {
    Task again = [asked = std::move(asked), &pools, tries]() mutable { try_first(std::move(asked), pools, tries); };
    static_cast<void>(pools.first_tries->submit_turn(std::move(again), tries));
    return;
  }
  Workers& pool = asked.job.kind == games::JobKind::judging ? *pools.judging : *pools.searches;
  static_cast<void>(pool.submit_turn([job = std::make_shared<LongJob>(std::move(asked))] { job->run(); }, 1));
}

}  // namespace

bool JobRunner::follows(const games::Simulation& simulation) const {
  return running_ == wanted_by(simulation);
}

bool JobRunner::follow(const Header& header, const games::Simulation& simulation, const Pools& pools, Loop& loop,
                       const OnEnd& on_end) {
  if (running()) {
    cancel();
    return true;
  }
  // The same house bots sit in every match, so theirs count by the match.
  const Player& asker = header.players.at(simulation.job_seat());
  Permit share = pools.shares->take(is_house_bot(asker) ? header.id : asker.id);
  if (!share) return false;
  stop_ = {};
  AskedJob asked{simulation.job(), std::move(share), stop_.get_token(), &loop, on_end};
  // The hints of a game without levels are always quick.
  const bool may_be_long = pools.others_wait && has_levels(games::game_of(header.game));
  Task task = [asked = std::move(asked), may_be_long, &pools]() mutable {
    may_be_long ? try_first(std::move(asked), pools) : run_to_end(std::move(asked));
  };
  if (!pools.first_tries->submit(std::move(task))) return false;
  running_ = wanted_by(simulation);
  return true;
}

bool JobRunner::finish(const games::Simulation& simulation) {
  return std::exchange(running_, games::no_job) == wanted_by(simulation);
}

}  // namespace tickhall::matches
