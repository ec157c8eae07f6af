#include "archive/finished_matches.hpp"

#include "archive/headers.hpp"

namespace tickhall::archive {

std::vector<Result> store_finished(storage::Connection& sql, std::span<const matches::Header> headers,
                                   std::span<const matches::Progress> progress, const RecordResult& record) {
  const Moment now = current_moment();
  for (const matches::Header& header : headers) store_header(sql, header, 0, now);
  for (const matches::Progress& each : progress) {
    sql.send("UPDATE matches SET tick = $2 WHERE id = $1", {each.match, each.tick});
    sql.send("INSERT INTO logs (match_id, last_entry, entries) VALUES ($1, $2, $3)",
             {each.match, each.entries, each.log});
  }
  std::vector<InsertedResult> inserted = insert_results(sql, progress, now);
  std::vector<Result> results;
  for (const matches::Progress& each : progress) {
    results.push_back(record_result(sql, std::move(inserted.at(results.size())), each.outcome.value(), record));
  }
  return results;
}

}  // namespace tickhall::archive
