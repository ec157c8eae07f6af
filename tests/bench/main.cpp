#include <CLI/CLI.hpp>
#include <ctime>
#include <exception>
#include <future>
#include <iostream>
#include <memory>
#include <string>

#include "crowd.hpp"
#include "gallery.hpp"
#include "report.hpp"
#include "server_process.hpp"

namespace tickhall::bench {
namespace {

struct Options {
  std::string server;
  unsigned matches = 1000;
  unsigned spectators = 0;
  unsigned warm_up = 15;
  unsigned seconds = 30;
};

Clock::duration own_cpu_time() {
  return std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>(std::clock());
}

/// The crowd plays on meanwhile, or its snakes would run into the wall.
std::unique_ptr<Gallery> seat_spectators(const ServerProcess& server, Crowd& crowd, unsigned size) {
  if (size == 0) return nullptr;
  auto seated = std::async(std::launch::async, [&server, size, match = crowd.lasting_match()] {
    return std::make_unique<Gallery>(server.port(), size, match);
  });
  while (seated.wait_for(Clock::duration::zero()) != std::future_status::ready) {
    crowd.play_for(std::chrono::milliseconds(100));
  }
  return seated.get();
}

Measurement measure(const ServerProcess& server, const Options& options) {
  Measurement measurement;
  measurement.matches = options.matches;
  measurement.spectators = options.spectators;

  Crowd crowd(server.port(), options.matches);
  measurement.empty_kib = server.resident_kib();
  crowd.connect();
  measurement.connected_kib = server.resident_kib();

  crowd.start_playing();
  crowd.await_answers();
  const std::unique_ptr<Gallery> gallery = seat_spectators(server, crowd, options.spectators);
  crowd.play_for(std::chrono::seconds(options.warm_up));
  if (gallery) gallery->take_seen();

  const auto began = Clock::now();
  const auto server_cpu_before = server.cpu_time();
  const auto own_cpu_before = own_cpu_time();
  measurement.tally = crowd.play_for(std::chrono::seconds(options.seconds));
  if (gallery) measurement.watched = gallery->take_seen();
  measurement.elapsed = Clock::now() - began;
  measurement.server_cpu = server.cpu_time() - server_cpu_before;
  measurement.generator_cpu = own_cpu_time() - own_cpu_before;
  measurement.playing_kib = server.resident_kib();

  crowd.await_answers();
  return measurement;
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Drives steered Snake matches on one shard over loopback, and reports what they cost.");
  app.option_defaults()->always_capture_default();
  app.add_option("--server", options.server, "The tickhall binary to start")->required()->check(CLI::ExistingFile);
  app.add_option("--matches", options.matches, "Matches at once")->check(CLI::Range(1, 20'000));
  app.add_option("--spectators", options.spectators, "Of one of the matches")->check(CLI::Range(0, 20'000));
  app.add_option("--warm-up", options.warm_up, "Seconds of play before measuring")->check(CLI::Range(0, 600));
  app.add_option("--seconds", options.seconds, "Seconds to measure")->check(CLI::Range(1, 3600));
  CLI11_PARSE(app, argc, argv);

  ServerProcess server(options.server);
  print_report(measure(server, options));
  server.stop();
  return 0;
}

}  // namespace
}  // namespace tickhall::bench

int main(int argc, char** argv) {
  try {
    return tickhall::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "The benchmark failed: " << error.what() << ".\n";
    return 1;
  }
}
