#include "archive/audit.hpp"

#include <algorithm>
#include <future>
#include <memory>
#include <thread>
#include <vector>

#include "archive/archive.hpp"
#include "matches/log/replay.hpp"
#include "support/worker_pool.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;

storage::Rows finished_after(storage::Database& database, const MatchId& match) {
  return database.read([&](Connection& sql) {
    return sql.run("SELECT DISTINCT match_id FROM results WHERE match_id > $1 ORDER BY match_id LIMIT 500", {match});
  });
}

/// Expiry marks a match whose log it removes, or removes the whole match.
bool has_expired(storage::Database& database, const MatchId& match) {
  return database.read([&](Connection& sql) {
    const storage::Rows found = sql.run("SELECT log_expired FROM matches WHERE id = $1", {match});
    return found.empty() ? !sql.any("SELECT 1 FROM results WHERE match_id = $1", {match}) : found[0].flag();
  });
}

/// Empty if its log gives its result.
std::string fault_of(Archive& archive, const MatchId& id) {
  try {
    const std::optional<matches::StoredMatch> match = archive.find(id);
    if (!match || !match->result) return "Its result is of no match or player.";
    matches::LogReader log(stored_log(archive, id));
    const bool empty = log.peek() == nullptr;
    try {
      matches::verify_match(match->header, log, *match->result);
    } catch (const Refusal&) {
      if (empty) return "Its log is lost.";
      throw;
    }
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

/// In the order of the matches.
std::vector<std::string> faults_of(Archive& archive, WorkerPool& workers, const storage::Rows& matches) {
  std::vector<std::future<std::string>> waiting;
  for (const storage::Row& row : matches) {
    const auto task = std::make_shared<std::packaged_task<std::string()>>(
        [&archive, id = row.text()] { return fault_of(archive, id); });
    waiting.push_back(task->get_future());
    if (!workers.submit([task] { (*task)(); })) (*task)();
  }
  std::vector<std::string> faults(waiting.size());
  std::ranges::transform(waiting, faults.begin(), [](std::future<std::string>& fault) { return fault.get(); });
  return faults;
}

}  // namespace

Audit audit(storage::Database& database, const std::function<void(const MatchId&, const std::string&)>& on_failed) {
  Archive archive(database, current_moment, {});
  // Each takes a connection, and gives way to a server on the same machine.
  const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
  WorkerPool workers({"audit", threads, 500, WorkerPool::Priority::lower});
  Audit counts;
  for (auto rows = finished_after(database, ""); !rows.empty(); rows = finished_after(database, rows.back().text())) {
    const std::vector<std::string> faults = faults_of(archive, workers, rows);
    for (std::size_t index = 0; const storage::Row& row : rows) {
      const std::string& fault = faults[index++];
      if (fault.empty()) {
        ++counts.verified;
      } else if (has_expired(database, row.text())) {  // Asked afterwards, since it may have expired meanwhile.
        ++counts.expired;
      } else {
        ++counts.failed;
        on_failed(row.text(), fault);
      }
    }
  }
  return counts;
}

}  // namespace tickhall::archive
