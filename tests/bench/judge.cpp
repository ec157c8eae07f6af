// How long the Manufactoria judge takes for each correct machine in a file of share codes.

#include "games/manufactoria/judging/judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

#include "games/manufactoria/check.hpp"
#include "support/crypto.hpp"

namespace {

using namespace tickhall::games::manufactoria;

struct Timing {
  double milliseconds = 0;
  std::string level;
  std::int64_t steps = 0;
};

/// The middle one of five, so that one interruption does not count.
Timing time_judge(const Level& level, const Machine& machine) {
  std::array<double, 5> times{};
  std::int64_t steps = 0;
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    steps = judge(level, machine).steps;
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return {times.at(times.size() / 2), level.id, steps};
}

void measure(const char* path) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error(fmt::format("Cannot read {}.", path));
  std::ostringstream text;
  text << file.rdbuf();

  std::vector<Timing> timings;
  for (const Check& check : check_file(text.str(), nullptr)) {
    if (check.level && check.assembly && name_of(check) == "correct") {
      timings.push_back(time_judge(*check.level, check.assembly->machine));
    }
  }
  if (timings.empty()) throw std::runtime_error("The file holds no correct machine.");
  std::ranges::sort(timings, {}, &Timing::milliseconds);

  fmt::print("{} correct machines\n", timings.size());
  const auto print = [&](std::string_view name, std::size_t percent) {
    const Timing& timing = timings.at(std::min(timings.size() * percent / 100, timings.size() - 1));
    fmt::print("{:8}{:8.1f} ms  {} steps on {}\n", name, timing.milliseconds, timing.steps, timing.level);
  };
  print("median", 50);
  print("p90", 90);
  print("slowest", 100);
}

}  // namespace

int main(int count, char** words) {
  try {
    if (count != 2) throw std::runtime_error("Usage: tickhall_judge_bench FILE_OF_CODES");
    tickhall::start_crypto();
    measure(words[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
