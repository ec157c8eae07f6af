#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "matches/log/store.hpp"
#include "protocol/fields.hpp"
#include "protocol/plain_input.hpp"

namespace tickhall::matches {

using protocol::LogEntry;

/// The entry that is `number` in its log, from 1. Throws a Refusal that names it.
LogEntry read_entry(const Fields& entry, std::int64_t number);

Refusal entry_refused(std::int64_t number, const Refusal& fault);

/// Of JSON objects between commas.
std::int64_t count_entries(std::string_view log);

/// As Store::log_after(), for one match.
using LogSource = std::function<LogPiece(std::int64_t after)>;

LogSource stored_log(Store& store, MatchId match);

/// Reads a log entry by entry, and holds one piece of it at a time. It throws what its source does, and a Refusal for a
/// damaged entry.
class LogReader {
 public:
  /// Where another reader can go on from, once the match is over.
  struct Place {
    std::int64_t piece = 0;
    std::size_t offset = 0;
    std::int64_t entries = 0;
  };

  explicit LogReader(LogSource source) : LogReader(std::move(source), Place()) {}
  LogReader(LogSource source, Place from);

  /// Null at the end.
  [[nodiscard]] const LogEntry* peek() const { return entry_ ? &*entry_ : nullptr; }
  void pop();

  // These two are of the entry that peek() gives.
  [[nodiscard]] std::string_view text() const {
    return std::string_view(piece_.entries).substr(place_.offset, entry_end_ - place_.offset);
  }
  [[nodiscard]] Place place() const { return place_; }

 private:
  void read();

  LogSource source_;
  Place place_;
  LogPiece piece_;
  std::optional<LogEntry> entry_;
  std::size_t entry_end_ = 0;
};

}  // namespace tickhall::matches
