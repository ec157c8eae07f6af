#include "features/accounts/notice_delivery.hpp"

#include "features/accounts/player_rows.hpp"
#include "support/log.hpp"

namespace tickhall::accounts {

void NoticeDelivery::deliver() {
  reader_.read(std::bind_front(&NoticeDelivery::pass_on, this));
}

void NoticeDelivery::deliver_now() {
  try {
    deliver();
  } catch (const storage::Failure& failure) {
    log::warning("Notices cannot be read.", {{"why", failure.what()}});
  }
}

void NoticeDelivery::pass_on(const Notice& notice) {
  using sockets::SocketHandler;
  const std::string& subject = notice.subject;
  if (notice.kind == NoticeKind::login_ended) {
    sockets_->tell([subject](SocketHandler& handler) { handler.logged_out(subject); });
  } else if (notice.kind == NoticeKind::guest_merged) {
    const auto heir = database_->read([&](storage::Connection& sql) { return heir_of(sql, subject); });
    if (heir)
      sockets_->tell([subject, heir](SocketHandler& handler) { handler.shard().runner().hand_over(subject, *heir); });
  } else {
    const auto player = database_->read([&](storage::Connection& sql) { return find_player(sql, subject); });
    if (player) sockets_->tell([player](SocketHandler& handler) { handler.player_changed(*player); });
  }
}

}  // namespace tickhall::accounts
