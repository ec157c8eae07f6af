#include "matches/play/job_runner.hpp"

#include <utility>

#include "games/registry.hpp"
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

Workers& pool_for(const games::Job& job, const Header& header, const JobRunner::Pools& pools) {
  if (job.kind == games::JobKind::judging) return *pools.judging;
  return has_levels(games::game_of(header.game)) ? *pools.searches : *pools.hints;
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
  const games::Job job = simulation.job();
  stop_ = {};
  Task task = [job, share = std::move(share), stop = stop_.get_token(), &loop, on_end]() mutable {
    std::optional<std::string> event = perform(job, stop);
    share.reset();  // Before the match can ask for its next.
    loop.post([on_end, event = std::move(event)] { on_end(event); });
  };
  if (!pool_for(job, header, pools).submit(std::move(task))) return false;
  running_ = wanted_by(simulation);
  return true;
}

bool JobRunner::finish(const games::Simulation& simulation) {
  return std::exchange(running_, games::no_job) == wanted_by(simulation);
}

}  // namespace tickhall::matches
