#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

#include "archive/audit.hpp"
#include "cli/command.hpp"
#include "cli/data_location.hpp"
#include "matches/log/replay.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

constexpr std::size_t largest_replay_mebibytes = 256;

void print_as_json(const matches::Proof& proof) {
  Json seats = Json::array();
  for (const games::SeatOutcome& seat : proof.outcome.seats) {
    const std::optional<Unranked> unranked = proof.unranked_seats.at(seats.size());
    seats.push_back({{"measures", seat.measures}, {"rank", seat.rank}});
    if (unranked) seats.back()["unranked"] = *unranked;
  }
  Json json = {{"verified", true},
               {"game", proof.game},
               {"variant", proof.variant},
               {"ranked", !proof.outcome.unranked},
               {"seats", seats}};
  if (proof.outcome.unranked) json["unranked"] = *proof.outcome.unranked;
  fmt::print("{}\n", dump(json));
}

void print_as_text(const matches::Proof& proof) {
  fmt::print("Verified: {} {}", proof.game, proof.variant);
  if (proof.outcome.unranked) fmt::print(" (unranked: {})", name_of(*proof.outcome.unranked));
  std::vector<games::SeatOutcome> seats = proof.outcome.seats;
  if (seats.size() > most_seats) std::ranges::sort(seats, {}, &games::SeatOutcome::rank);
  for (const games::SeatOutcome& seat : std::span(seats).first(std::min(seats.size(), most_seats))) {
    if (seats.size() > 1) fmt::print("; place {}", seat.rank);
    for (const auto& [measure, value] : seat.measures) fmt::print(", {} {}", measure, value);
  }
  if (seats.size() > most_seats) fmt::print("; and {} more, which --json lists", seats.size() - most_seats);
  fmt::print(".\n");
}

int verify_stored(const Arguments& arguments, bool as_json) {
  storage::Database database = open_database(arguments);
  Json failures = Json::array();
  const archive::Audit audit = archive::audit(database, [&](const MatchId& match, const std::string& why) {
    if (as_json) {
      failures.push_back({{"match", match}, {"error", why}});
    } else {
      fmt::print(stderr, "Match {} is not verified. {}\n", quote(match), why);
    }
  });
  if (as_json) {
    fmt::print("{}\n", dump({{"verified", audit.failed == 0},
                             {"proven", audit.verified},
                             {"expired", audit.expired},
                             {"failures", failures}}));
  } else {
    fmt::print("Finished matches: {} verified, {} with an expired log, {} failed.\n", audit.verified, audit.expired,
               audit.failed);
  }
  return audit.failed == 0 ? exit_success : exit_failure;
}

int verify(const Arguments& arguments) {
  if (!arguments.has("FILE") && !arguments.has("--data") && !arguments.has("--database")) {
    throw WrongCall("Give a replay's FILE, or --data DIR, or --database URL.");
  }
  if (!arguments.has("FILE") && uses_postgres(arguments)) database_url(arguments);  // A wrong call is no verdict.
  const bool as_json = arguments.has("--json");
  try {
    if (!arguments.has("FILE")) return verify_stored(arguments, as_json);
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
  return {
      .words = {"verify"},
      .help = "Simulate a replay again, and succeed only if it gives the measures that it states",
      .parameters = {{.name = "FILE", .help = "The replay, or - for standard input", .optional = true},
                     {"--data", "DIR", "Without a FILE: every result stored in this folder. The server may be running",
                      "TICKHALL_DATA"},
                     database_parameter(),
                     {"--json", "", "Print one JSON object"}},
      .examples = {"tickhall verify replay.json", "tickhall verify --data ./data --json"},
      .run = verify};
}

}  // namespace tickhall::cli
