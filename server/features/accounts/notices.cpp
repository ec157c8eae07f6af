#include "features/accounts/notices.hpp"

#include <algorithm>
#include <array>

#include "support/time.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

/// In the order of NoticeKind.
constexpr std::array<std::string_view, 3> kind_names{"login_ended", "player_changed", "guest_merged"};

std::int64_t last_notice(Connection& sql) {
  return sql.run("SELECT coalesce(max(id), 0) FROM notices").at(0).integer();
}

}  // namespace

void post_notice(Connection& sql, NoticeKind kind, std::string_view subject) {
  sql.run("INSERT INTO notices (kind, subject, created_at) VALUES ($1, $2, $3)",
          {kind_names.at(static_cast<std::size_t>(kind)), subject, to_unix_ms(current_moment())});
}

NoticeReader::NoticeReader(storage::Database& database) : database_(&database), last_(database.read(last_notice)) {}

void NoticeReader::read(const std::function<void(const Notice&)>& deliver) {
  const std::scoped_lock lock(mutex_);
  const storage::Rows rows = database_->read([&](Connection& sql) {
    return sql.run("SELECT id, kind, subject FROM notices WHERE id > $1 ORDER BY id", {last_});
  });
  for (const storage::Row& row : rows) {
    const auto* name = std::ranges::find(kind_names, row.text("kind"));
    if (name != kind_names.end()) deliver({static_cast<NoticeKind>(name - kind_names.begin()), row.text("subject")});
    last_ = row.integer("id");
  }
}

}  // namespace tickhall::accounts
