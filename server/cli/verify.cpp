#include <fmt/core.h>

#include "cli/command.hpp"
#include "matches/replay.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

constexpr std::size_t largest_replay_mebibytes = 256;

void print_as_json(const matches::Proof& proof) {
  Json seats = Json::array();
  for (const games::SeatOutcome& seat : proof.outcome.seats)
    seats.push_back({{"measures", seat.measures}, {"rank", seat.rank}});
  fmt::print("{}\n", dump({{"verified", true},
                           {"game", proof.game},
                           {"variant", proof.variant},
                           {"ranked", proof.outcome.ranked},
                           {"seats", seats}}));
}

void print_as_text(const matches::Proof& proof) {
  fmt::print("Verified: {} {}{}", proof.game, proof.variant, proof.outcome.ranked ? "" : " (unranked)");
  for (const games::SeatOutcome& seat : proof.outcome.seats) {
    if (proof.outcome.seats.size() > 1) fmt::print("; place {}", seat.rank);
    for (const auto& [measure, value] : seat.measures) fmt::print(", {} {}", measure, value);
  }
  fmt::print(".\n");
}

int verify(const Arguments& arguments) {
  const bool as_json = arguments.has("--json");
  try {
    const matches::Proof proof = matches::verify_replay(read_input(arguments.text("FILE"), largest_replay_mebibytes));
    as_json ? print_as_json(proof) : print_as_text(proof);
    return exit_success;
  } catch (const std::runtime_error& error) {
    if (as_json) {
      fmt::print("{}\n", dump({{"verified", false}, {"error", error.what()}}));
    } else {
      fmt::print(stderr, "Not verified. {}\n", error.what());
    }
    return exit_failure;
  }
}

}  // namespace

Command verify_command() {
  return {.words = {"verify"},
          .help = "Simulate a replay again, and succeed only if it gives the measures that it states",
          .parameters = {{"FILE", "", "The replay, or - for standard input"}, {"--json", "", "Print one JSON object"}},
          .example = "tickhall verify replay.json",
          .run = verify};
}

}  // namespace tickhall::cli
