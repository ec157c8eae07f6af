#include "app/chores.hpp"

#include <pthread.h>
#include <utility>

#include "features/base/clock_gaps.hpp"
#include "features/base/expiry.hpp"
#include "support/log.hpp"
#include "support/waiting.hpp"

namespace tickhall::app {
namespace {

struct ScheduledChore {
  Chore chore;
  Clock::time_point due{};
  bool failing = false;
};

std::vector<ScheduledChore> all_chores(storage::Database& database, Feature& features) {
  using enum Chore::Who;
  const auto read_clock = [](storage::Connection& sql) { store_clock_reading(sql, current_moment()); };
  std::vector<ScheduledChore> all{{{"read the clock", the_leader, clock_reading_interval,
                                    [&database, read_clock] { database.write(read_clock); }}}};
  for (Chore& chore : features.chores()) all.push_back({std::move(chore)});
  // Last, for a guest who has come back on their last day.
  const auto expire = [expiry = Expiry(database, features.sweeps())]() mutable { expiry.step(current_moment()); };
  all.push_back({{"remove what has expired", the_leader, {}, expire}});
  return all;
}

void perform(ScheduledChore& scheduled) {
  try {
    scheduled.chore.work();
    scheduled.failing = false;
  } catch (const std::exception& error) {
    if (!std::exchange(scheduled.failing, true)) {
      log::warning("A chore failed, and will be tried again.",
                   {{"chore", scheduled.chore.what}, {"why", error.what()}});
    }
  }
  scheduled.due = Clock::now() + scheduled.chore.interval;
}

void keep_working(const std::stop_token& stop, std::vector<ScheduledChore> chores, const std::function<bool()>& leads) {
  pthread_setname_np(pthread_self(), "chores");
  while (!stop.stop_requested()) {
    for (ScheduledChore& scheduled : chores) {
      const bool ours = scheduled.chore.who == Chore::Who::every_server || leads();
      if (ours && scheduled.due <= Clock::now() && !stop.stop_requested()) perform(scheduled);
    }
    sleep_until(Clock::now() + std::chrono::milliseconds(250), stop);
  }
}

}  // namespace

Chores::Chores(storage::Database& database, Feature& features, std::function<bool()> leads)
    : thread_(keep_working, all_chores(database, features), std::move(leads)) {}

}  // namespace tickhall::app
