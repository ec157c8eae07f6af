#include "matches/job_runner.hpp"

#include <utility>

#include "support/log.hpp"

namespace tickhall::matches {
namespace {

games::Ticket wanted_by(const games::Simulation& simulation) {
  return simulation.over() ? games::no_job : simulation.job_wanted();
}

std::optional<std::string> perform(const games::Job& job, const std::stop_token& stop) {
  try {
    std::string event = stop.stop_requested() ? std::string() : job.work(stop);
    if (!stop.stop_requested()) return event;
  } catch (const std::exception& error) {
    log::error("A game's job failed: {}", quote(error.what()));
  }
  return std::nullopt;
}

}  // namespace

bool JobRunner::follows(const games::Simulation& simulation) const {
  return running_ == wanted_by(simulation);
}

bool JobRunner::follow(const games::Simulation& simulation, const Pools& pools, Loop& loop, const OnEnd& on_end) {
  if (running()) {
    cancel();
    return true;
  }
  const games::Job job = simulation.job();
  stop_ = {};
  Workers& pool = job.kind == games::JobKind::judging ? *pools.judging : *pools.hints;
  if (!pool.submit([job, stop = stop_.get_token(), &loop, on_end] {
        loop.post([on_end, event = perform(job, stop)] { on_end(event); });
      })) {
    return false;
  }
  running_ = wanted_by(simulation);
  return true;
}

bool JobRunner::finish(const games::Simulation& simulation) {
  return std::exchange(running_, games::no_job) == wanted_by(simulation);
}

}  // namespace tickhall::matches
