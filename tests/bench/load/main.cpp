// The load generator: `tickhall_load PORT DIALECT`. It plays on until its standard input closes, takes a command from
// each line of that, and answers each with a line of JSON about the time that the command took.
//
//   pilots N, spectators N, idlers N   grows the crowd, and waits until all are in
//   commuters N, followers N           the same
//   royale SEATS                       opens a royale, which begins once it is full
//   contenders N, onlookers N          its players and its spectators
//   via PORT                           has newcomers connect to another server of a cluster
//   puzzles 0                          has each idler start a puzzle
//   churn 0                            has clients come and go
//   play SECONDS

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>
#include <numeric>

#include "crowd.hpp"

namespace tickhall::bench {
namespace {

using namespace std::chrono_literals;

double milliseconds(Clock::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

double percentile(std::vector<Clock::duration>& times, std::ptrdiff_t percent) {
  if (times.empty()) return 0.0;
  const auto nth = times.begin() + ((std::ssize(times) - 1) * percent / 100);
  std::ranges::nth_element(times, nth);
  return milliseconds(*nth);
}

void print(Tally tally, Clock::duration elapsed) {
  std::vector<Clock::duration>& times = tally.answer_times;
  const std::vector<std::int64_t>& bytes = tally.contenders_bytes;
  fmt::print(R"({{"ms":{},"messages":{},"bytes":{},"inputs":{},"results":{},"arrivals":{},"gaps":{},"silences":{},)"
             R"("ticks":{},"tickingMs":{},"medianMs":{},"p99Ms":{},"longestMs":{},"stalestMs":{},)"
             R"("medianDelayMs":{},"p99DelayMs":{},"deaths":{},"onlookersFrames":{},)"
             R"("contendersBytes":{},"busiestContenderBytes":{}}})"
             "\n",
             milliseconds(elapsed), tally.messages, tally.bytes, times.size(), tally.results, tally.arrivals,
             tally.gaps, tally.silences, tally.ticks, milliseconds(tally.ticking), percentile(times, 50),
             percentile(times, 99), percentile(times, 100), milliseconds(tally.stalest), percentile(tally.delays, 50),
             percentile(tally.delays, 99), tally.deaths, tally.onlookers_frames,
             std::reduce(bytes.begin(), bytes.end()), bytes.empty() ? 0 : std::ranges::max(bytes));
  require(std::fflush(stdout) == 0, "fflush");
}

void play_for(Crowd& crowd, Clock::duration time) {
  for (const auto end = Clock::now() + time; Clock::now() < end;) crowd.run();
}

void settle(Crowd& crowd) {
  for (const auto end = Clock::now() + 90s; !crowd.settled(); play_for(crowd, 100ms)) {
    if (Clock::now() > end) throw std::runtime_error("the server did not let everybody in");
  }
}

void obey(Crowd& crowd, const std::string& command, std::size_t number) {
  if (command == "play") return play_for(crowd, std::chrono::seconds(number));
  if (command == "churn") return crowd.start_churn();
  if (command == "via") return crowd.enter_at(static_cast<std::uint16_t>(number));
  const std::map<std::string, Part> parts{{"pilots", Part::pilot},         {"commuters", Part::commuter},
                                          {"spectators", Part::spectator}, {"followers", Part::follower},
                                          {"idlers", Part::idler},         {"contenders", Part::contender},
                                          {"onlookers", Part::onlooker}};
  if (command == "puzzles") {
    crowd.start_puzzles();
  } else if (command == "royale") {
    crowd.open_royale(number);
  } else if (parts.contains(command)) {
    crowd.grow(parts.at(command), number);
  } else {
    throw std::runtime_error("there is no command " + command);
  }
  settle(crowd);
}

void serve_commands(Crowd& crowd) {
  for (pollfd input{.fd = STDIN_FILENO, .events = POLLIN};;) {
    while (poll(&input, 1, 0) == 0) crowd.run();
    std::string command;
    std::size_t number = 0;
    if (!(std::cin >> command >> number)) return;
    crowd.take_tally();
    const auto began = Clock::now();
    obey(crowd, command, number);
    print(crowd.take_tally(), Clock::now() - began);
  }
}

}  // namespace
}  // namespace tickhall::bench

int main(int argc, char** argv) {
  using namespace tickhall::bench;
  try {
    if (argc != 3) throw std::runtime_error("give it a port and a dialect");
    const std::unique_ptr<Dialect> dialect = dialect_named(argv[2]);
    Crowd crowd(static_cast<std::uint16_t>(std::stoi(argv[1])), *dialect);
    serve_commands(crowd);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "The load generator stopped: " << error.what() << ".\n";
    return 1;
  }
}
