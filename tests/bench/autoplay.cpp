// Plays seeded matches of 2048 by autoplay, and prints how far each came and the CPU time that it took.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <ctime>
#include <exception>
#include <iostream>
#include <string>

#include "games/registry.hpp"
#include "games/twenty48/board.hpp"
#include "protocol/json.hpp"

namespace tickhall::bench {
namespace {

using games::twenty48::Tile;

struct Played {
  Tile largest = 0;
  Measures measures;
};

Played autoplay(const std::string& variant, std::uint8_t seed) {
  const games::Game& game = games::game_of("2048");
  const auto match = game.start({game.rules, Fields::parse(games::variant_of(game, variant).setup), {seed}});
  games::Action start(Fields::parse(R"({"kind":"autoplay","on":true})"));
  match->apply(1, 0, start);
  for (Tick tick = 1; match->job_wanted() != games::no_job; ++tick) {
    match->answer(tick, Fields::parse(match->job().work({})));
    if (match->next_wake(tick)) match->step(tick);
  }
  const auto board = Json::parse(match->state()).at("cells").get<games::twenty48::Board>();
  return {games::twenty48::largest_tile(board), match->outcome().seats.at(0).measures};
}

double milliseconds_since(std::clock_t start) {
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(const std::string& variant, int matches) {
  int reached_2048 = 0;
  int reached_8192 = 0;
  std::int64_t all_moves = 0;
  const std::clock_t first_start = std::clock();
  fmt::print("seed  largest tile     score   moves  CPU ms a move\n");
  for (int seed = 1; seed <= matches; ++seed) {
    const std::clock_t start = std::clock();
    const auto [largest, measures] = autoplay(variant, static_cast<std::uint8_t>(seed));
    const std::int64_t moves = measures.at("moves");
    fmt::print("{:4}{:14}{:10}{:8}{:15.2f}\n", seed, largest, measures.at("score"), moves,
               milliseconds_since(start) / static_cast<double>(moves));
    static_cast<void>(std::fflush(stdout));
    reached_2048 += largest >= 2048 ? 1 : 0;
    reached_8192 += largest >= 8192 ? 1 : 0;
    all_moves += moves;
  }
  fmt::print("Of {} matches, {} reached 2048 and {} reached 8192, at {:.2f} ms of CPU a move.\n", matches, reached_2048,
             reached_8192, milliseconds_since(first_start) / static_cast<double>(all_moves));
}

}  // namespace
}  // namespace tickhall::bench

int main(int argc, char** argv) try {
  CLI::App app("Plays seeded matches of 2048 by autoplay.");
  std::string variant = "classic";
  int matches = 20;
  app.add_option("--variant", variant)->capture_default_str();
  app.add_option("--matches", matches, "Their seeds count up from 1")->check(CLI::Range(1, 255))->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  tickhall::bench::report(variant, matches);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "The benchmark failed: " << error.what() << ".\n";
  return 1;
}
