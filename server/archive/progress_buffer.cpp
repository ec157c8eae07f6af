#include "archive/progress_buffer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "protocol/fields.hpp"
#include "support/log.hpp"
#include "support/text.hpp"

namespace tickhall::archive {
namespace {

using matches::Progress;
using storage::Connection;

constexpr std::size_t longest_tail = 4096;
constexpr std::chrono::seconds oldest_tail(45);
/// After a restart many tails reach that age at once, and a batch with results must not wait for all of them.
constexpr std::size_t most_filed_for_age = 500;

void extend(BufferedProgress& tail, const Progress& progress, Moment at) {
  tail.tick = progress.tick;
  tail.saved_at = at;
  if (progress.log.empty()) return;
  matches::extend_log(tail.log, progress.log);
  tail.entries = progress.entries;
}

/// No constraint can fail here, or one old tail would fail the batches of other matches.
void file(Connection& sql, const MatchId& match, const BufferedProgress& tail) {
  sql.send("UPDATE matches SET tick = $2, saved_at = $3 WHERE id = $1", {match, tail.tick, tail.saved_at});
  if (tail.log.empty()) return;
  sql.send(R"(INSERT INTO logs (match_id, last_entry, entries) SELECT id, $2, $3 FROM matches WHERE id = $1
             ON CONFLICT DO NOTHING)",
           {match, tail.entries, tail.log});
}

void write_line(fmt::memory_buffer& lines, const Progress& progress) {
  fmt::format_to(fmt::appender(lines), FMT_COMPILE("{} {} {} {}\n"), progress.match, progress.tick, progress.entries,
                 progress.log);
}

std::optional<Progress> read_line(const MatchId& match, std::string_view line) {
  Progress progress{.match = match};
  for (std::int64_t* number : {&progress.tick, &progress.entries}) {
    const std::string_view digits = take_until(line, ' ');
    if (std::from_chars(digits.begin(), digits.end(), *number).ec != std::errc()) return std::nullopt;
  }
  progress.log = line;
  return progress;
}

/// How far each match has been read. Null for one whose lines are not wanted.
using Reached = std::unordered_map<MatchId, std::optional<BufferedProgress>>;

/// Adds how far each new match of these lines has been filed, if it is unfinished.
void add_filed_parts(Connection& sql, std::string_view lines, Reached& reached) {
  std::vector<storage::Parameter> matches;
  while (!lines.empty()) {
    std::string_view line = take_until(lines, '\n');
    const std::string_view match = take_until(line, ' ');
    if (reached.try_emplace(MatchId(match)).second) matches.emplace_back(match);
  }
  for (const storage::Rows& rows : sql.run_for_each(R"(
         SELECT id, tick, (SELECT coalesce(max(last_entry), 0) FROM logs WHERE match_id = $1) AS entries
         FROM matches WHERE id = $1 AND EXISTS (SELECT 1 FROM seats WHERE match_id = $1))",
                                                    1, matches)) {
    if (rows.empty()) continue;
    reached[rows[0].text("id")] =
        BufferedProgress{.tick = rows[0].integer("tick"), .entries = rows[0].integer("entries")};
  }
}

}  // namespace

void ProgressBuffer::load(Connection& sql) {
  Reached reached;
  for (const storage::Row& listed : sql.run("SELECT id, saved_at FROM tails WHERE epoch = $1 ORDER BY id", {epoch_})) {
    const std::int64_t row = listed.integer("id");
    const storage::Rows found = sql.run("SELECT progress FROM tails WHERE id = $1", {row});
    add_filed_parts(sql, found.at(0).text(), reached);
    for (std::string_view lines = found.at(0).text(); !lines.empty();) {
      std::string_view line = take_until(lines, '\n');
      const MatchId match(take_until(line, ' '));
      std::optional<BufferedProgress>& part = reached[match];
      const std::optional<Progress> progress = read_line(match, line);
      if (!progress) {
        log::error("A stored tail is damaged, so its match goes on from before it.", {{"row", row}});
        part.reset();
      } else if (part && (progress->tick > part->tick || progress->entries > part->entries)) {
        keep(*progress, row, listed.moment("saved_at"));
        part = BufferedProgress{.tick = progress->tick, .entries = progress->entries};
      }
    }
  }
}

void ProgressBuffer::file_all(Connection& sql) {
  load(sql);
  for (const auto& [match, kept] : kept_) file(sql, match, kept.tail);
  sql.send("DELETE FROM tails WHERE epoch = $1", {epoch_});
}

ProgressBuffer::Written ProgressBuffer::write(Connection& sql, std::span<const Progress> progress, Moment now) const {
  Written written{.at = now, .filed = choose_to_file(progress, now)};
  fmt::memory_buffer lines;
  for (const Progress& each : progress) {
    const auto filed = written.filed.find(each.match);
    filed == written.filed.end() ? write_line(lines, each) : extend(filed->second, each, now);
  }
  for (const auto& [match, tail] : written.filed) file(sql, match, tail);

  const auto oldest =
      std::ranges::find_if(by_row_, [&](const auto& kept) { return !written.filed.contains(kept.second); });
  sql.send("DELETE FROM tails WHERE id < $1 AND epoch = $2",
           {oldest == by_row_.end() ? largest_integer : oldest->first, epoch_});
  if (lines.size() == 0) return written;
  written.row = sql.integer("INSERT INTO tails (saved_at, progress, epoch) VALUES ($1, $2, $3) RETURNING id",
                            {now, std::string_view(lines.data(), lines.size()), epoch_});
  return written;
}

void ProgressBuffer::commit(std::span<const Progress> progress, const Written& written) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [match, tail] : written.filed) {
    if (const auto kept = kept_.extract(match)) by_row_.erase({kept.mapped().row, match});
  }
  for (const Progress& each : progress) {
    if (!written.filed.contains(each.match)) keep(each, written.row, written.at);
  }
}

std::optional<BufferedProgress> ProgressBuffer::find(const MatchId& match) const {
  const std::scoped_lock lock(mutex_);
  const auto found = kept_.find(match);
  return found == kept_.end() ? std::nullopt : std::optional(found->second.tail);
}

std::unordered_map<MatchId, BufferedProgress> ProgressBuffer::choose_to_file(std::span<const Progress> progress,
                                                                             Moment now) const {
  std::unordered_map<MatchId, BufferedProgress> chosen;
  for (const auto& [row, match] : by_row_) {
    const Kept& kept = kept_.at(match);
    if (chosen.size() == most_filed_for_age || std::chrono::abs(now - kept.since) < oldest_tail) break;
    chosen.emplace(match, kept.tail);
  }
  const BufferedProgress none;
  for (const Progress& each : progress) {
    const auto found = kept_.find(each.match);
    const BufferedProgress& tail = found == kept_.end() ? none : found->second.tail;
    if (each.outcome || tail.log.size() + each.log.size() > longest_tail) chosen.emplace(each.match, tail);
  }
  return chosen;
}

void ProgressBuffer::keep(const Progress& progress, std::int64_t row, Moment at) {
  const auto [kept, is_new] = kept_.try_emplace(progress.match, Kept{.row = row, .since = at});
  if (is_new) by_row_.emplace(row, progress.match);
  extend(kept->second.tail, progress, at);
}

}  // namespace tickhall::archive
