#include "cluster/lease.hpp"

#include <utility>

#include "archive/progress_buffer.hpp"
#include "storage/postgres.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::cluster {
namespace {

using storage::Connection;
using storage::Row;

void file_abandoned_progress(Connection& sql) {
  for (const Row& row : sql.run("SELECT DISTINCT epoch FROM tails WHERE epoch NOT IN (SELECT epoch FROM servers)")) {
    archive::ProgressBuffer(row.integer()).file_all(sql);
  }
}

/// Whoever finds no lease on the database renames it, which tells a server that was alone on it that it no longer is.
std::string name_installation(Connection& sql) {
  sql.run("UPDATE installation SET id = $1 WHERE NOT EXISTS (SELECT 1 FROM servers)", {random_id()});
  return sql.row("SELECT id FROM installation").text();
}

}  // namespace

Lease::Lease(storage::Database& database, const std::string& url)
    : database_(&database), url_(url), connection_(storage::open_postgres({.url = url})) {
  database.write([&](Connection& sql) {
    file_abandoned_progress(sql);
    installation_ = name_installation(sql);
    epoch_ = sql.integer("INSERT INTO servers (renewed_at) VALUES (clock_timestamp()) RETURNING epoch");
  });
  database.guard_writes([epoch = epoch_](Connection& sql) {
    if (!sql.any("SELECT 1 FROM servers WHERE epoch = $1", {epoch})) {
      throw storage::Failure("this server's lease is over");
    }
  });
}

Lease::~Lease() {
  give_up();
}

std::optional<Lease::Roster> Lease::renew() {
  if (!connection_->any("UPDATE servers SET renewed_at = now() WHERE epoch = $1 RETURNING 1", {epoch_})) {
    return std::nullopt;
  }
  // If this server could not renew for a while, the database may have been away, and then the others need time too.
  const Clock::time_point now = Clock::now();
  if (now - std::exchange(renewed_at_, now) > term / 2) steady_since_ = now;
  may_judge_ = now - steady_since_ >= term;

  Roster roster;
  for (const Row& row : connection_->run(R"(SELECT epoch, CASE WHEN renewed_at IS NULL OR
                                              ($1 = 1 AND renewed_at < now() - $2 * interval '1 s') THEN 1 ELSE 0 END
                                              AS lapsed FROM servers ORDER BY epoch)",
                                         {may_judge_ ? 1 : 0, term.count()})) {
    roster.servers.push_back(row.integer("epoch"));
    roster.lapsed = roster.lapsed || row.flag("lapsed");
  }
  return roster;
}

void Lease::give_up() {
  if (std::exchange(given_up_, true)) return;
  try {
    connection_->run("UPDATE servers SET renewed_at = NULL WHERE epoch = $1", {epoch_});
  } catch (const storage::Failure& failure) {
    log::warning("The lease could not be given up, so it will run out.", {{"why", failure.what()}});
  }
}

void Lease::end_lapsed() {
  const storage::Rows ended = database_->write([&](Connection& sql) {
    storage::Rows rows = sql.run(R"(DELETE FROM servers WHERE epoch <> $3 AND (renewed_at IS NULL OR
                                      ($1 = 1 AND renewed_at < now() - $2 * interval '1 s')) RETURNING epoch)",
                                 {may_judge_ ? 1 : 0, term.count(), epoch_});
    if (!rows.empty()) file_abandoned_progress(sql);
    return rows;
  });
  for (const Row& row : ended) log::info("Ended another server's lease.", {{"server", row.integer()}});
}

void Lease::end_stopped(Epoch server) {
  database_->write([&](Connection& sql) {
    sql.run("DELETE FROM servers WHERE epoch = $1 AND epoch <> $2", {server, epoch_});
    file_abandoned_progress(sql);
  });
}

std::optional<Epoch> Lease::claim(const MatchId& match) {
  for (;;) {
    const storage::Rows found = database_->read([&](Connection& sql) {
      return sql.run(R"(SELECT CASE WHEN EXISTS (SELECT 1 FROM results WHERE match_id = $1) THEN $2
                                    ELSE (SELECT epoch FROM servers WHERE epoch = matches.epoch) END
                        FROM matches WHERE id = $1)",
                     {match, epoch_});
    });
    if (found.empty()) return std::nullopt;
    if (!found[0].is_null()) return found[0].integer();
    if (take(match)) return epoch_;
  }
}

bool Lease::take(const MatchId& match) {
  return database_->write_alongside([&](Connection& sql) {
    return sql.any(
        "UPDATE matches SET epoch = $2 WHERE id = $1 AND epoch NOT IN (SELECT epoch FROM servers) RETURNING 1",
        {match, epoch_});
  });
}

std::unique_ptr<Connection> Lease::lock_unstored() const {
  std::unique_ptr<Connection> lock = storage::open_postgres({.url = url_});
  lock->run("SELECT pg_advisory_lock(hashtext('tickhall unstored'))");
  return lock;
}

void hold_alone(storage::Database& database) {
  const std::string name = database.write([](Connection& sql) {
    sql.run("DELETE FROM servers");
    file_abandoned_progress(sql);
    return name_installation(sql);
  });
  // A restart of PostgreSQL drops the lock that keeps others out, and one may come in before it is taken again.
  database.guard_writes([name](Connection& sql) {
    if (!sql.any("SELECT 1 FROM installation WHERE id = $1", {name})) {
      throw storage::Failure("another server has used the database meanwhile, so this one must be restarted");
    }
  });
}

}  // namespace tickhall::cluster
