#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "cli/sokoban_file.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/solver/solver.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

namespace sokoban = games::sokoban;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using sokoban::Finding;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

struct Budget {
  Seconds time{10};
  std::size_t mebibytes = 1024;
};

Budget budget_of(const Arguments& arguments) {
  Budget budget;
  if (arguments.has("--memory")) budget.mebibytes = static_cast<std::size_t>(arguments.integer("--memory", 1, 65'536));
  if (!arguments.has("--seconds")) return budget;
  const std::string& text = arguments.text("--seconds");
  double seconds = 0;
  const char* const end = text.data() + text.size();
  const bool in_range = std::from_chars(text.data(), end, seconds).ptr == end && seconds > 0 && seconds <= 86'400;
  if (!in_range) throw WrongCall("--seconds must be a number above 0 and up to 86400, not " + quote(text) + ".");
  budget.time = Seconds(seconds);
  return budget;
}

/// Shows how a long search is going on one line of a terminal, and leaves nothing behind.
class ProgressLine {
 public:
  void show(int position, Seconds taken, const sokoban::Progress& progress) {
    if (!on_terminal_ || taken < shown_at_ + Seconds(0.1)) return;
    shown_at_ = taken;
    fmt::print(stderr, "\rLevel {}: {:.1f} s, {} positions\x1b[K", position, taken.count(), progress.positions);
  }

  void clear() const {
    if (shown_at_ > Seconds::zero()) fmt::print(stderr, "\r\x1b[K");
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  Seconds shown_at_{0};
};

struct Attempt {
  sokoban::Answer answer;
  Seconds taken{0};

  [[nodiscard]] auto pushes() const { return std::ranges::count_if(answer.lurd, sokoban::is_push); }
};

Attempt attempt_level(const sokoban::CollectedLevel& level, sokoban::Rule rule, const Budget& budget) {
  const auto start = Clock::now();
  ProgressLine line;
  const auto keep_going = [&](const sokoban::Progress& progress) {
    const Seconds taken = Clock::now() - start;
    line.show(level.position, taken, progress);
    return taken < budget.time;
  };
  auto answer = sokoban::solve(sokoban::Board(level.rows, rule), {keep_going, budget.mebibytes * mebibyte});
  line.clear();
  return {std::move(answer), Clock::now() - start};
}

Json as_json(const sokoban::CollectedLevel& level, const Attempt& attempt) {
  const auto& [finding, lurd, spent] = attempt.answer;
  Json entry = {{"position", level.position},
                {"title", level.credits.title},
                {"seconds", attempt.taken.count()},
                {"positions", spent.positions}};
  if (finding == Finding::solved) {
    entry.update({{"verdict", "solved"}, {"lurd", lurd}, {"moves", lurd.size()}, {"pushes", attempt.pushes()}});
  } else if (finding == Finding::lost) {
    entry["verdict"] = "lost";
  } else {
    entry.update({{"verdict", "gave_up"}, {"limit", finding == Finding::stopped ? "seconds" : "memory"}});
  }
  return entry;
}

std::string as_text(const Attempt& attempt, const Budget& budget) {
  const auto& [finding, lurd, spent] = attempt.answer;
  if (finding == Finding::solved) return fmt::format("moves {}, pushes {}: {}", lurd.size(), attempt.pushes(), lurd);
  if (finding == Finding::lost) return "proved to have no solution.";
  if (finding == Finding::stopped) return fmt::format("gave up at --seconds {}.", budget.time.count());
  return fmt::format("gave up at --memory {}.", budget.mebibytes);
}

std::span<const sokoban::CollectedLevel> chosen_levels(const Arguments& arguments,
                                                       const sokoban::Collection& collection) {
  if (!arguments.has("--level")) return collection.levels;
  const auto position = arguments.integer("--level", 1, std::ssize(collection.levels) + std::ssize(collection.skipped));
  const auto level = std::ranges::find(collection.levels, position, &sokoban::CollectedLevel::position);
  if (level == collection.levels.end()) throw std::runtime_error(fmt::format("Level {} was skipped.", position));
  return {level, 1};
}

int solve(const Arguments& arguments) {
  const Budget budget = budget_of(arguments);
  const bool json = arguments.has("--json");
  return use_collection(arguments, [&](const sokoban::Collection& collection, Json& answer) {
    const auto levels = chosen_levels(arguments, collection);
    std::size_t solved = 0;
    for (const sokoban::CollectedLevel& level : levels) {
      const Attempt attempt = attempt_level(level, level.rule, budget);
      if (attempt.answer.finding == Finding::solved) ++solved;
      if (json) {
        answer["levels"].push_back(as_json(level, attempt));
      } else {
        fmt::print("Level {} ({}): {}\n", level.position, level.credits.title, as_text(attempt, budget));
        std::ignore = std::fflush(stdout);
      }
    }
    answer.update({{"rule", name_of(collection.rule)}, {"solved", solved}});
    if (!json) fmt::print("{} of {} solved.\n", solved, levels.size());
    return solved == levels.size() ? exit_success : exit_failure;
  });
}

}  // namespace

Command sokoban_solve_command() {
  return {
      .words = {"sokoban", "solve"},
      .help = "Solve the levels of a file, and succeed only if all are solved",
      .parameters = with_file_parameters({{"--seconds", "S", "The time for each level: 10 unless given"},
                                          {"--memory", "MIB", "The memory for each level's search: 1024 unless given"},
                                          {"--level", "N", "Only the level at this position"}}),
      .examples = {"tickhall sokoban solve levels.sok --seconds 1",
                   "tickhall sokoban solve levels.sok --level 1 --rule locking"},
      .run = solve};
}

}  // namespace tickhall::cli
