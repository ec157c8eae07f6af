#pragma once

#include <optional>
#include <string_view>

#include "protocol/client_message.hpp"

namespace tickhall::protocol {

/// The fast way to read nearly all that clients send: an input with its fields in the usual order, no spaces, and a
/// short, flat action. It gives what parse_client_message() would, or nothing.
std::optional<ToMatch> read_plain_input(std::string_view text);

struct LogEntry {
  Tick tick = 0;
  std::int64_t seat = 0;
  /// Of an input. An event has none.
  std::optional<std::int64_t> n;
  /// The action or the event.
  Fields content;
  /// Of the fields after its seat, if the server wrote them and they are known. It saves writing them again to count.
  std::size_t bytes = 0;
};

/// The same for the first entry of a log. If it gives one, it takes it off the text.
std::optional<LogEntry> take_plain_entry(std::string_view& log);

}  // namespace tickhall::protocol
