#include "web/notices.hpp"

#include "support/log.hpp"

namespace tickhall::web {
namespace {

void hand_over_seats(Site& site, const PlayerId& guest) {
  const auto heir = site.database.read([&](storage::Connection& sql) { return accounts::heir_of(sql, guest); });
  if (heir)
    tell_sockets(site, [guest, heir](SocketHandler& sockets) { sockets.shard().runner().hand_over(guest, *heir); });
}

void deliver(Site& site, const accounts::Notice& notice) {
  if (notice.kind == accounts::NoticeKind::login_ended) {
    return tell_sockets(site, [login = notice.subject](SocketHandler& sockets) { sockets.logged_out(login); });
  }
  if (notice.kind == accounts::NoticeKind::guest_merged) return hand_over_seats(site, notice.subject);
  const auto player =
      site.database.read([&](storage::Connection& sql) { return accounts::find_player(sql, notice.subject); });
  if (player) tell_sockets(site, [player](SocketHandler& sockets) { sockets.player_changed(*player); });
}

}  // namespace

void deliver_notices(Site& site) {
  site.notices.read([&](const accounts::Notice& notice) { deliver(site, notice); });
}

void hasten_notices(Site& site) {
  try {
    deliver_notices(site);
  } catch (const storage::Failure& failure) {
    log::warning("Notices cannot be read.", {{"why", failure.what()}});
  }
}

}  // namespace tickhall::web
