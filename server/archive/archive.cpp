#include "archive/archive.hpp"

#include "archive/daily.hpp"
#include "archive/gatherings.hpp"
#include "archive/headers.hpp"
#include "archive/lobby_codes.hpp"
#include "archive/results.hpp"
#include "archive/superseding.hpp"
#include "library/levels.hpp"
#include "matches/hosting/ticker.hpp"
#include "support/crypto.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;
using storage::Row;

std::optional<matches::StoredMatch> read_match(Connection& sql, const MatchId& match,
                                               const std::optional<BufferedProgress>& tail, Moment now) {
  const auto rows =
      sql.run(R"(SELECT game, variant, rules, setup, seed, tick, saved_at, records, seats, waiting, quick, code
                               FROM matches LEFT JOIN lobby_codes ON match_id = id WHERE id = $1)",
              {match});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows[0];
  matches::Header header{.id = match,
                         .game = row.text(0),
                         .variant = row.text(1),
                         .rules = static_cast<int>(row.integer(2)),
                         .setup = row.text(3),
                         .players = seated_players(sql, match),
                         .records = row.text(7),
                         .seats = static_cast<std::size_t>(row.integer(8)),
                         .waiting = row.integer(9) != 0,
                         .quick = row.integer(10) != 0,
                         .code = row.is_null(11) ? "" : row.text(11)};
  std::optional<Result> result = read_result(sql, header);
  if (result) std::ranges::transform(result->seats, std::back_inserter(header.players), &SeatResult::player);
  if (!from_hex(row.text(4), header.seed)) throw storage::Failure("the seed of a match is damaged");
  const Tick tick = std::max(row.integer(5), tail ? tail->tick : 0);
  const Moment saved_at = std::max(from_unix_ms(row.integer(6)), tail ? tail->saved_at : Moment());
  const Tick since = std::chrono::floor<matches::Ticks>(now - saved_at).count();
  return matches::StoredMatch{header, tick, std::max<Tick>(since, 0), std::move(result)};
}

}  // namespace

Archive::Archive(storage::Database& database, Calendar calendar, std::function<void(const Result&)> on_ranked,
                 Epoch epoch)
    : database_(&database),
      calendar_(std::move(calendar)),
      on_ranked_(std::move(on_ranked)),
      epoch_(epoch),
      buffer_(epoch) {
  database.read([this](Connection& sql) { buffer_.load(sql); });
}

matches::Receipt Archive::save(const matches::Batch& batch) {
  matches::Receipt receipt;
  ProgressBuffer::Written written;
  database_->write_alongside([&](Connection& sql) {
    lock_starting_players(sql, batch.headers);
    const Moment now = calendar_();
    for (const matches::Header& header : batch.headers) {
      store_header(sql, header, epoch_, now);
      note_superseded(sql, header, now, receipt);
    }
    written = buffer_.write(sql, batch.progress, now);
    for (const matches::Progress& progress : batch.progress) {
      if (progress.outcome) {
        receipt.results.push_back(store_result(sql, progress.match, *progress.outcome, now));
      } else {
        update_seats(sql, progress);
      }
    }
  });
  buffer_.commit(batch.progress, written);
  for (const Result& result : receipt.results) {
    if (result.ranked) on_ranked_(result);
  }
  return receipt;
}

std::optional<matches::StoredMatch> Archive::find(const MatchId& match) {
  const std::optional<BufferedProgress> tail = buffer_.find(match);
  return database_->read([&](Connection& sql) { return read_match(sql, match, tail, calendar_()); });
}

std::string Archive::log_of(const MatchId& match) {
  const BufferedProgress tail = buffer_.find(match).value_or(BufferedProgress());
  const storage::Rows pieces = database_->read([&](Connection& sql) {
    if (!sql.run("SELECT 1 FROM matches WHERE id = $1 AND log_expired = 1", {match}).empty()) {
      throw Refusal(errors::replay_expired, "This match's log has expired, so it has no replay. Its result stands.");
    }
    return sql.run("SELECT entries, last_entry FROM logs WHERE match_id = $1 ORDER BY last_entry", {match});
  });
  std::string log;
  for (const Row& piece : pieces) log.append(log.empty() ? "" : ",").append(piece.text(0));
  if (tail.entries > (pieces.empty() ? 0 : pieces.back().integer(1)))
    log.append(log.empty() ? "" : ",").append(tail.log);
  return log;
}

games::Variant Archive::variant_of(const games::Game& game, std::string_view id) {
  return database_->read([&](Connection& sql) { return library::variant_of(sql, game, id); });
}

void Archive::open_lobby(const matches::Header& header) {
  database_->write([&](Connection& sql) {
    store_header(sql, header, epoch_, calendar_());
    give_code(sql, header.id);
  });
}

MatchId Archive::gather(const lobbies::Gathering& gathering) {
  // Most find their lobby open, and need not wait for the lock on writes.
  const auto found = database_->read([&](Connection& sql) { return find_gathering(sql, gathering, calendar_()); });
  if (found) return *found;
  return database_->write([&](Connection& sql) { return find_or_open_gathering(sql, gathering, epoch_, calendar_()); });
}

void Archive::open_daily(matches::Header header) {
  database_->write([&](Connection& sql) { archive::open_daily(sql, std::move(header), epoch_, calendar_()); });
}

std::vector<UnfinishedMatch> Archive::unfinished_matches_of(const PlayerId& player) {
  const storage::Rows rows = database_->read([&](Connection& sql) {
    return sql.run(R"(SELECT id, game, variant, seats, played FROM seats JOIN matches ON id = match_id
                      WHERE player_id = $1 AND superseded = 0 AND retired = 0 ORDER BY started_at DESC, id)",
                   {player});
  });
  std::vector<UnfinishedMatch> found;
  for (const Row& row : rows)
    found.push_back({row.text(0), row.text(1), row.text(2), row.integer(3), row.integer(4) != 0});
  return found;
}

}  // namespace tickhall::archive
