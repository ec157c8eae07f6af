#include "matches/log/log_reader.hpp"

#include <algorithm>
#include <utility>

#include "protocol/messages/replays.hpp"
#include "protocol/plain_input.hpp"

namespace tickhall::matches {
namespace {

/// The text up to the next comma that is outside every object and string.
std::string_view take_entry_text(std::string_view& log) {
  int depth = 0;
  bool in_string = false;
  std::size_t end = 0;
  for (; end < log.size() && (in_string || depth > 0 || log[end] != ','); ++end) {
    const char symbol = log[end];
    if (symbol == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (symbol == '\\') ++end;
    } else if (symbol == '{' || symbol == '}') {
      depth += symbol == '{' ? 1 : -1;
    }
  }
  const std::string_view text = log.substr(0, end);
  log.remove_prefix(text.size());
  return text;
}

LogEntry take_entry(std::string_view& log, std::int64_t number) {
  if (std::optional<LogEntry> plain = protocol::take_plain_entry(log)) return std::move(*plain);
  return read_entry(Fields::parse(take_entry_text(log)), number);
}

}  // namespace

LogEntry read_entry(const Fields& entry, std::int64_t number) {
  try {
    const Tick tick = entry.integer("tick");
    const std::int64_t seat = entry.integer("seat");
    if (entry.has("event")) return {tick, seat, std::nullopt, entry.object("event")};
    return {tick, seat, entry.integer("n"), entry.object("action")};
  } catch (const Refusal& fault) {
    throw entry_refused(number, fault);
  }
}

Refusal entry_refused(std::int64_t number, const Refusal& fault) {
  return {fault.code(), messages::bad_log_entry({.index = number, .fault = fault.message()})};
}

std::int64_t count_entries(std::string_view log) {
  std::int64_t count = 0;
  for (; !take_entry_text(log).empty(); ++count) log.remove_prefix(std::min<std::size_t>(log.size(), 1));
  return count;
}

LogSource stored_log(Store& store, MatchId match) {
  return [&store, match = std::move(match)](std::int64_t after) { return store.log_after(match, after); };
}

LogReader::LogReader(LogSource source, Place from)
    : source_(std::move(source)), place_(from), piece_(source_(from.piece)) {
  read();
}

void LogReader::pop() {
  place_.offset = entry_end_ + 1;  // Past the comma.
  ++place_.entries;
  read();
}

void LogReader::read() {
  entry_.reset();
  while (place_.offset >= piece_.entries.size()) {
    if (!piece_.next) return;
    place_ = {.piece = *piece_.next, .entries = place_.entries};
    piece_ = source_(place_.piece);
  }
  std::string_view rest = std::string_view(piece_.entries).substr(place_.offset);
  entry_ = take_entry(rest, place_.entries + 1);
  entry_end_ = piece_.entries.size() - rest.size();
}

}  // namespace tickhall::matches
