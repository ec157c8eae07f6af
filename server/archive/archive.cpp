#include "archive/archive.hpp"

#include <fmt/core.h>

#include "archive/headers.hpp"
#include "archive/players.hpp"
#include "archive/results.hpp"
#include "archive/superseding.hpp"
#include "matches/hosting/ticker.hpp"
#include "protocol/messages/replays.hpp"
#include "support/crypto.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;
using storage::Row;

std::optional<matches::StoredMatch> read_match(Connection& sql, const MatchId& match,
                                               const std::optional<BufferedProgress>& tail, Moment now) {
  static const std::string select = fmt::format(
      R"(SELECT game, variant, rules, setup, seed, tick, saved_at, records, seats, waiting, quick,
                secret, locked, code, purpose, purpose_id, host.id, host.name, host.kind, host.look,
                host.unlisted, {}
         FROM matches LEFT JOIN lobby_codes ON match_id = matches.id
           LEFT JOIN players AS host ON host.id = host_id
         WHERE matches.id = $1)",
      published_column);
  const auto rows = sql.run(select, {match});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows[0];
  matches::Header header{.id = match,
                         .game = row.text("game"),
                         .variant = row.text("variant"),
                         .rules = static_cast<int>(row.integer("rules")),
                         .setup = row.text("setup"),
                         .players = seated_players(sql, match),
                         .records = row.text("records"),
                         .seats = static_cast<std::size_t>(row.integer("seats")),
                         .waiting = row.flag("waiting"),
                         .quick = row.flag("quick"),
                         .code = row.text_or_empty("code"),
                         .host = row.is_null("id") ? std::nullopt : std::optional(read_participant(row)),
                         .locked = row.flag("locked"),
                         .purpose = games::purpose_named(row.text("purpose")),
                         .purpose_id = row.text("purpose_id"),
                         .published = row.flag("published"),
                         .secret = row.text("secret")};
  if (!is_solo(header)) header.removed = removed_players(sql, match);
  std::optional<Result> result = read_result(sql, header);
  if (result) std::ranges::transform(result->seats, std::back_inserter(header.players), &SeatResult::player);
  if (!from_hex(row.text("seed"), header.seed)) throw storage::Failure("the seed of a match is damaged");
  const Tick tick = std::max(row.integer("tick"), tail ? tail->tick : 0);
  const Moment saved_at = std::max(row.moment("saved_at"), tail ? tail->saved_at : Moment());
  const Tick since = std::chrono::floor<matches::Ticks>(now - saved_at).count();
  return matches::StoredMatch{header, tick, std::max<Tick>(since, 0), std::move(result)};
}

}  // namespace

Archive::Archive(storage::Database& database, Calendar calendar, Listener listener, Epoch epoch)
    : database_(&database),
      calendar_(std::move(calendar)),
      listener_(std::move(listener)),
      epoch_(epoch),
      buffer_(epoch) {
  database.read([this](Connection& sql) { buffer_.load(sql); });
}

matches::SaveReport Archive::save(const matches::Batch& batch) {
  const std::scoped_lock one_at_a_time(saving_);
  matches::SaveReport saved;
  ProgressBuffer::Written written;
  database_->write_alongside([&](Connection& sql) {
    lock_starting_players(sql, batch.headers);
    const Moment now = calendar_();
    for (const matches::Header& header : batch.headers) {
      store_header(sql, header, epoch_, now);
      if (is_solo(header) && !is_house_run(header)) listener_.started(sql, header, start_of(header, now));
    }
    note_superseded(sql, batch.headers, now, saved);
    written = buffer_.write(sql, batch.progress, now);
    std::vector<InsertedResult> inserted = insert_results(sql, batch.progress, now);
    for (const matches::Progress& progress : batch.progress) {
      if (progress.showing) listener_.shown(sql, progress.match, *progress.showing, now);
      if (progress.outcome) {
        InsertedResult& next = inserted.at(saved.results.size());
        saved.results.push_back(record_result(sql, std::move(next), *progress.outcome, listener_.record));
      } else {
        update_seats(sql, progress);
      }
    }
  });
  buffer_.commit(batch.progress, written);
  for (const Result& result : saved.results) {
    if (!result.unranked) listener_.ranked(result);
  }
  return saved;
}

std::optional<matches::StoredMatch> Archive::find(const MatchId& match) {
  const std::optional<BufferedProgress> tail = buffer_.find(match);
  return database_->read([&](Connection& sql) { return read_match(sql, match, tail, calendar_()); });
}

matches::LogPiece Archive::log_after(const MatchId& match, std::int64_t entries) {
  return log_with_tail(match, entries, buffer_.find(match).value_or(BufferedProgress()));
}

matches::LogPiece Archive::log_with_tail(const MatchId& match, std::int64_t entries, const BufferedProgress& tail) {
  constexpr std::int64_t most_rows = 128;  // Of about 4 KiB each, but a large match's are far longer.
  constexpr std::int64_t most_entries = 8192;
  const storage::Rows rows = database_->read([&](Connection& sql) {
    if (sql.any("SELECT 1 FROM matches WHERE id = $1 AND log_expired = 1", {match})) {
      throw Refusal(errors::replay_expired, messages::replay_expired());
    }
    return sql.run(R"(SELECT entries, last_entry, (SELECT max(last_entry) FROM logs WHERE match_id = $1) AS filed
                      FROM logs WHERE match_id = $1 AND last_entry > $2
                        AND last_entry < (SELECT min(last_entry) FROM logs WHERE match_id = $1 AND last_entry > $2) + $4
                      ORDER BY last_entry LIMIT $3)",
                   {match, entries, most_rows, most_entries});
  });
  matches::LogPiece piece;
  for (const Row& row : rows) matches::extend_log(piece.entries, row.text("entries"));
  const std::int64_t reached = rows.empty() ? entries : rows.back().integer("last_entry");
  if (!rows.empty() && reached < rows.back().integer("filed")) {
    piece.next = reached;
  } else if (tail.entries > reached) {
    matches::extend_log(piece.entries, tail.log);
  }
  return piece;
}

std::vector<UnfinishedMatch> Archive::unfinished_matches_of(const PlayerId& player) {
  const storage::Rows rows = database_->read([&](Connection& sql) {
    return sql.run(R"(SELECT id, game, variant, seats, played, started_at FROM seats JOIN matches ON id = match_id
                      WHERE player_id = $1 AND superseded = 0 AND retired = 0
                      UNION SELECT id, game, variant, seats, 1, started_at FROM matches WHERE host_id = $1 AND waiting = 1
                      ORDER BY started_at DESC, id)",
                   {player});
  });
  std::vector<UnfinishedMatch> found;
  for (const Row& row : rows)
    found.push_back({row.text("id"), row.text("game"), row.text("variant"), row.integer("seats"), row.flag("played")});
  return found;
}

}  // namespace tickhall::archive
