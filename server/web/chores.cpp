#include "web/chores.hpp"

#include <pthread.h>

#include <condition_variable>
#include <mutex>
#include <vector>

#include "support/log.hpp"
#include "web/notices.hpp"
#include "web/site.hpp"

namespace tickhall::web {
namespace {

struct Chore {
  /// For the log: "Cannot …".
  std::string_view what;
  std::chrono::seconds interval;
  void (*work)(Site&) = nullptr;
  Clock::time_point due{};
  bool failing = false;
};

std::vector<Chore> all_chores() {
  return {
      {"read notices", std::chrono::seconds(0), deliver_notices},
  };
}

void perform(Chore& chore, Site& site) {
  try {
    chore.work(site);
    chore.failing = false;
  } catch (const std::exception& error) {
    if (!std::exchange(chore.failing, true)) log::warning("Cannot {}: {}", chore.what, error.what());
  }
  chore.due = Clock::now() + chore.interval;
}

void work(const std::stop_token& stop, Site& site) {
  pthread_setname_np(pthread_self(), "chores");
  std::vector<Chore> chores = all_chores();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any never;
  while (!stop.stop_requested()) {
    for (Chore& chore : chores) {
      if (chore.due <= Clock::now() && !stop.stop_requested()) perform(chore, site);
    }
    never.wait_for(lock, stop, std::chrono::milliseconds(250), [] { return false; });
  }
}

}  // namespace

Chores::Chores(Site& site) : thread_(work, std::ref(site)) {}

}  // namespace tickhall::web
