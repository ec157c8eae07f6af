#include "games/sokoban/run_lengths.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace tickhall::games::sokoban {
namespace {

bool is_digit(char symbol) {
  return symbol >= '0' && symbol <= '9';
}

struct Run {
  std::size_t start = 0;
  std::size_t count = 1;
};

/// Repeats the end of `text`. False if that would make it longer than `most`.
bool repeat(std::string& text, Run run, std::size_t most) {
  const std::size_t length = text.size() - run.start;
  if (run.start + (length * run.count) > most) return false;
  for (std::size_t copies = 1; copies < run.count; ++copies) text.append(text, run.start, length);
  return true;
}

}  // namespace

bool is_made_of(std::string_view text, std::string_view symbols) {
  int depth = 0;
  bool complete = false;
  char before = '(';
  for (const char symbol : text) {
    if (symbol == ')') {
      if (!complete || --depth < 0) return false;
    } else if (symbol == '(' || is_digit(symbol)) {
      if (symbol == '0' && !is_digit(before)) return false;
      if (symbol == '(') ++depth;
      complete = false;
    } else {
      if (symbols.find(symbol) == std::string_view::npos) return false;
      complete = true;
    }
    before = symbol;
  }
  return complete && depth == 0;
}

std::optional<std::string> expand_run_lengths(std::string_view text, std::size_t most) {
  std::string expanded;
  std::vector<Run> open_groups;
  std::size_t count = 0;
  for (const char symbol : text) {
    if (is_digit(symbol)) {
      count = (count * 10) + static_cast<std::size_t>(symbol - '0');
      if (count > most) return std::nullopt;
      continue;
    }
    Run run{expanded.size(), std::max<std::size_t>(std::exchange(count, 0), 1)};
    if (symbol == '(') {
      if (open_groups.size() == deepest_group) return std::nullopt;
      open_groups.push_back(run);
      continue;
    }
    if (symbol == ')') {
      run = open_groups.back();
      open_groups.pop_back();
    } else {
      expanded += symbol;
    }
    if (!repeat(expanded, run, most)) return std::nullopt;
  }
  return expanded;
}

}  // namespace tickhall::games::sokoban
