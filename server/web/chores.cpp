#include "web/chores.hpp"

#include <pthread.h>

#include <condition_variable>
#include <mutex>
#include <vector>

#include "archive/codes.hpp"
#include "archive/overdue.hpp"
#include "support/log.hpp"
#include "upkeep/expiry.hpp"
#include "web/notices.hpp"
#include "web/site.hpp"

namespace tickhall::web {
namespace {

struct Chore {
  /// For the log.
  std::string_view what;
  std::chrono::seconds interval;
  std::function<void(Site&)> work;
  Clock::time_point due{};
  bool failing = false;
};

void close_dailies(Site& site) {
  const auto overdue = [](storage::Connection& sql) { return archive::overdue_dailies(sql, current_moment()); };
  for (matches::Request& request : site.database.read(overdue)) site.hall->post(std::move(request));
}

void clear_away_matches(Site& site) {
  const auto forsaken = [](storage::Connection& sql) { return archive::forsaken_matches(sql, current_moment()); };
  for (matches::Request& request : site.database.read(forsaken)) site.hall->post(std::move(request));
  site.database.write([](storage::Connection& sql) {
    archive::expire_lobbies(sql, current_moment());
    archive::forget_closed_days(sql, current_moment());
  });
}

void expire(upkeep::Expiry& expiry, Site& site) {
  site.players.store_uses(current_moment());  // First, for a guest who has come back on their last day.
  for (const auto& [match, player] : expiry.step(current_moment())) {
    site.hall->post({matches::nobody, std::make_shared<const Player>(Player{.id = player}), match, protocol::Resign{}});
  }
}

std::vector<Chore> all_chores(Site& site) {
  using std::chrono::seconds;
  return {
      {"read notices", seconds(0), deliver_notices},
      {"close the daily challenge", seconds(1), close_dailies},
      {"clear away abandoned matches", seconds(60), clear_away_matches},
      {"remove what has expired", seconds(0), std::bind_front(expire, upkeep::Expiry(site.database))},
  };
}

void perform(Chore& chore, Site& site) {
  try {
    chore.work(site);
    chore.failing = false;
  } catch (const std::exception& error) {
    if (!std::exchange(chore.failing, true)) {
      log::warning("A chore failed, and will be tried again.", {{"chore", chore.what}, {"why", error.what()}});
    }
  }
  chore.due = Clock::now() + chore.interval;
}

void work(const std::stop_token& stop, Site& site) {
  pthread_setname_np(pthread_self(), "chores");
  std::vector<Chore> chores = all_chores(site);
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
