#pragma once

#include "gallery.hpp"
#include "tally.hpp"

namespace tickhall::bench {

struct Measurement {
  unsigned matches = 0;
  unsigned spectators = 0;
  Tally tally;
  Gallery::Seen watched;
  Clock::duration elapsed{};
  Clock::duration server_cpu{};
  Clock::duration generator_cpu{};
  /// The server's resident memory with no socket, with idle sockets, and with a match on each.
  double empty_kib = 0;
  double connected_kib = 0;
  double playing_kib = 0;
};

/// Prints a Markdown table on standard output.
void print_report(Measurement measurement);

}  // namespace tickhall::bench
