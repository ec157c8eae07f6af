#include "features/accounts/notices.hpp"

#include <algorithm>
#include <array>

#include "features/accounts/player_rows.hpp"
#include "support/log.hpp"
#include "support/time.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

/// In the order of NoticeKind.
constexpr std::array<std::string_view, 3> kind_names{"login_ended", "player_changed", "guest_merged"};

std::int64_t last_notice(Connection& sql) {
  return sql.integer("SELECT coalesce(max(id), 0) FROM notices");
}

}  // namespace

void post_notice(Connection& sql, NoticeKind kind, std::string_view subject) {
  sql.send("INSERT INTO notices (kind, subject, created_at) VALUES ($1, $2, $3)",
           {kind_names.at(static_cast<std::size_t>(kind)), subject, current_moment()});
}

NoticeDelivery::NoticeDelivery(storage::Database& database, sockets::SocketHandlers& sockets)
    : database_(&database), sockets_(&sockets), last_(database.read(last_notice)) {}

void NoticeDelivery::deliver() {
  const std::scoped_lock lock(mutex_);
  const storage::Rows rows = database_->read([&](Connection& sql) {
    return sql.run("SELECT id, kind, subject FROM notices WHERE id > $1 ORDER BY id", {last_});
  });
  for (const storage::Row& row : rows) {
    const auto* name = std::ranges::find(kind_names, row.text("kind"));
    if (name != kind_names.end()) pass_on(static_cast<NoticeKind>(name - kind_names.begin()), row.text("subject"));
    last_ = row.integer("id");
  }
}

void NoticeDelivery::deliver_now() {
  try {
    deliver();
  } catch (const storage::Failure& failure) {
    log::warning("Notices cannot be read.", {{"why", failure.what()}});
  }
}

void NoticeDelivery::pass_on(NoticeKind kind, const std::string& subject) {
  using sockets::SocketHandler;
  if (kind == NoticeKind::login_ended) {
    sockets_->tell([subject](SocketHandler& handler) { handler.logged_out(subject); });
  } else if (kind == NoticeKind::guest_merged) {
    const auto heir = database_->read([&](Connection& sql) { return heir_of(sql, subject); });
    if (!heir) return;
    sockets_->tell([subject, heir](SocketHandler& handler) { handler.shard().runner().hand_over(subject, *heir); });
  } else {
    const auto player = database_->read([&](Connection& sql) { return find_player(sql, subject); });
    if (player) sockets_->tell([player](SocketHandler& handler) { handler.player_changed(*player); });
  }
}

}  // namespace tickhall::accounts
