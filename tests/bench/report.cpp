#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <concepts>
#include <string_view>

namespace tickhall::bench {
namespace {

double seconds(Clock::duration time) {
  return std::chrono::duration<double>(time).count();
}

double count(std::integral auto number) {
  return static_cast<double>(number);
}

void print_row(std::string_view measure, double figure, int decimals) {
  fmt::print("| {:<44} | {:>9.{}f} |\n", measure, figure, decimals);
}

void print_answer_times(std::vector<Clock::duration>& times) {
  if (times.empty()) return;
  std::ranges::sort(times);
  const auto percentile = [&](std::size_t percent) { return 1e3 * seconds(times[(times.size() - 1) * percent / 100]); };
  print_row("input to frame, median (ms)", percentile(50), 1);
  print_row("input to frame, 99th percentile (ms)", percentile(99), 1);
  print_row("input to frame, longest (ms)", percentile(100), 1);
}

}  // namespace

void print_report(Measurement measurement) {
  auto& tally = measurement.tally;
  const double elapsed = seconds(measurement.elapsed);
  const double matches = measurement.matches;

  fmt::print("| {:<44} | {:>9} |\n|{:-<46}|{:->11}|\n", "measure", "figure", "", ":");
  print_row("live matches", matches, 0);
  print_row("ticks a second", count(tally.ticks) / seconds(tally.ticking), 2);
  print_row("messages delivered a second", count(tally.messages) / elapsed, 0);
  print_row("bytes a message", count(tally.bytes) / count(tally.messages), 0);
  print_row("inputs answered a second", count(tally.answer_times.size()) / elapsed, 0);
  print_row("results stored a second", count(tally.results) / elapsed, 1);
  print_row("gaps of over 12 ticks between frames", count(tally.gaps), 0);
  print_answer_times(tally.answer_times);
  if (measurement.spectators > 0) {
    print_row("spectators", measurement.spectators, 0);
    print_row("frames a second to each, mean", count(measurement.watched.frames) / measurement.spectators / elapsed, 2);
    print_row("frames a second to each, fewest", count(measurement.watched.fewest) / elapsed, 2);
  }
  const double delivered = count(tally.messages + measurement.watched.frames);
  print_row("server CPU a delivered message (us)", 1e6 * seconds(measurement.server_cpu) / delivered, 1);
  print_row("server CPU (% of a core)", 100 * seconds(measurement.server_cpu) / elapsed, 1);
  print_row("generator CPU (% of a core)", 100 * seconds(measurement.generator_cpu) / elapsed, 1);
  if (measurement.spectators > 0) return;
  print_row("memory an idle socket (KiB)", (measurement.connected_kib - measurement.empty_kib) / matches, 1);
  print_row("memory a match with its socket (KiB)", (measurement.playing_kib - measurement.empty_kib) / matches, 1);
}

}  // namespace tickhall::bench
