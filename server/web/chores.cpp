#include "web/chores.hpp"

#include <pthread.h>

#include <vector>

#include "archive/lobby_codes.hpp"
#include "archive/overdue.hpp"
#include "cluster/cluster.hpp"
#include "matches/play/lobby.hpp"
#include "support/log.hpp"
#include "support/waiting.hpp"
#include "upkeep/clock_gaps.hpp"
#include "upkeep/expiry.hpp"
#include "web/notices.hpp"
#include "web/site.hpp"

namespace tickhall::web {
namespace {

enum class Who : std::uint8_t { every_server, the_leader };

struct Chore {
  /// For the log.
  std::string_view what;
  Who who;
  std::chrono::seconds interval;
  std::function<void(Site&)> work;
  Clock::time_point due{};
  bool failing = false;
};

void close_dailies(Site& site) {
  const auto overdue = [](storage::Connection& sql) { return archive::overdue_dailies(sql, current_moment()); };
  for (matches::Request& request : site.database.read(overdue)) site.shards->post(std::move(request));
}

void clear_away_matches(Site& site) {
  const auto abandoned = [](storage::Connection& sql) { return archive::abandoned_matches(sql, current_moment()); };
  for (matches::Request& request : site.database.read(abandoned)) site.shards->post(std::move(request));
  site.database.write([](storage::Connection& sql) {
    constexpr auto lifetime = std::chrono::ceil<Moment::duration>(matches::Ticks(matches::lobby_lifetime));
    archive::expire_lobbies(sql, upkeep::counted_back(sql, current_moment(), lifetime) + lifetime);
    archive::forget_closed_days(sql, current_moment());
  });
}

void expire(upkeep::Expiry& expiry, Site& site) {
  for (const auto& [match, player] : expiry.step(current_moment())) {
    site.shards->post(matches::resignation(match, player));
  }
}

void read_clock(Site& site) {
  site.database.write([](storage::Connection& sql) { upkeep::store_clock_reading(sql, current_moment()); });
}

/// A socket can stay open for months without another request.
void note_open_sockets(Moment& noted_at, Site& site) {
  if (std::chrono::abs(current_moment() - noted_at) < std::chrono::hours(12)) return;
  noted_at = current_moment();
  tell_sockets(site, [&players = site.players](SocketHandler& sockets) {
    for (const accounts::LoginId& login : sockets.logins()) players.note_use(login);
  });
}

void store_uses(Site& site) {
  site.players.store_uses(current_moment());
}

void forget_limits(Site& site) {
  if (site.cluster) site.database.write(cluster::forget_full_allowances);
}

std::vector<Chore> all_chores(Site& site) {
  using std::chrono::seconds;
  return {
      {"read notices", Who::every_server, seconds(0), deliver_notices},
      {"read the clock", Who::the_leader, upkeep::clock_reading_interval, read_clock},
      {"close the daily challenge", Who::the_leader, seconds(1), close_dailies},
      {"clear away abandoned matches", Who::the_leader, seconds(60), clear_away_matches},
      {"note who is connected", Who::every_server, seconds(0), std::bind_front(note_open_sockets, current_moment())},
      // Before expiry, for a guest who has come back on their last day.
      {"note who has been here", Who::every_server, seconds(0), store_uses},
      {"remove what has expired", Who::the_leader, seconds(0), std::bind_front(expire, upkeep::Expiry(site.database))},
      {"forget old failed logins", Who::the_leader, seconds(600), forget_limits},
  };
}

void perform(Chore& chore, Site& site) {
  if (chore.who == Who::the_leader && site.cluster && !site.cluster->leads()) return;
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
  while (!stop.stop_requested()) {
    for (Chore& chore : chores) {
      if (chore.due <= Clock::now() && !stop.stop_requested()) perform(chore, site);
    }
    sleep_until(Clock::now() + std::chrono::milliseconds(250), stop);
  }
}

}  // namespace

Chores::Chores(Site& site) : thread_(work, std::ref(site)) {}

}  // namespace tickhall::web
