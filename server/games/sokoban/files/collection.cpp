#include "games/sokoban/files/collection.hpp"

#include <algorithm>
#include <utility>

#include "games/files/encoding.hpp"
#include "games/files/zip.hpp"
#include "games/puzzle/puzzle.hpp"
#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/ground.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/run_lengths.hpp"
#include "games/solution_files.hpp"
#include "protocol/messages/files.hpp"
#include "protocol/messages/sokoban.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

constexpr std::size_t most_squares = 8'000'000;
/// Bounds the work on floor that run lengths put around boards, which is no part of their squares.
constexpr std::size_t most_symbols = 4 * most_squares;
constexpr std::size_t most_solution_steps = 4'000'000;
constexpr std::size_t most_notes_bytes = 16'000;

Credits tidied(Credits credits) {
  std::ranges::replace(credits.title, '\n', ' ');
  return {tidy(credits.title, most_name_bytes), tidy(credits.author, most_name_bytes),
          tidy(credits.notes, most_notes_bytes)};
}

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::optional<Message> stray_in(const WrittenRow& row) {
  if (row.packed && is_made_of(row.text, row_symbols)) return std::nullopt;
  const std::string_view text = without_trailing_space(row.text);
  std::size_t column = row.packed ? text.find_first_not_of(std::string(row_symbols) + "0123456789()") : npos;
  if (column == npos) column = text.find_first_not_of(square_symbols);
  if (column == npos) return std::nullopt;
  return messages::row_has_stray({.stray = name_character(text.substr(column)), .column = column + 1});
}

/// Takes off the floor around a board, so that the same level has the same rows however it was written.
void crop(std::vector<std::string>& rows) {
  std::size_t margin = npos;
  for (std::string& row : rows) {
    row.erase(row.find_last_not_of(' ') + 1);
    margin = std::min(margin, row.find_first_not_of(' '));
  }
  for (std::string& row : rows) row.erase(0, margin);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, &std::string::empty));
}

/// Hexoban writes its squares like the black ones of a chessboard, which leaves gaps in its walls.
bool is_hexoban(const Board& board) {
  constexpr int smallest_ring_of_walls = 10;
  std::array<int, 2> used{};
  int walls = 0;
  for (Square square = 0; square < board.size(); ++square) {
    if (board.is_free(square) && !board.is_goal(square) && square != board.player()) continue;
    const auto [x, y] = board.point_of(square);
    ++used.at(static_cast<std::size_t>((x + y) % 2));
    if (board.is_wall(square)) ++walls;
  }
  return std::ranges::min(used) == 0 && walls >= smallest_ring_of_walls && is_open(board);
}

[[noreturn]] void refuse_level(const SkippedLevel& level) {
  const auto& [position, line, reason] = level;
  throw Refusal(errors::bad_file, messages::no_playable_level({.position = position, .line = line, .reason = reason}));
}

/// In a zip file, a line's number alone does not say where a fault is.
Message placed(const WrittenLevel& written, const Message& reason) {
  return written.file.empty() ? reason : messages::in_zipped_file({.name = written.file, .reason = reason});
}

std::optional<SkippedLevel> why_unreadable(const WrittenLevel& written, int position) {
  if (written.fault) return SkippedLevel{position, written.line, placed(written, *written.fault)};
  for (const WrittenRow& row : written.rows) {
    if (const auto stray = stray_in(row)) return SkippedLevel{position, row.line, placed(written, *stray)};
  }
  return std::nullopt;
}

[[noreturn]] void refuse_size(int position, int line) {
  throw Refusal(
      errors::too_large,
      messages::level_too_large({.position = position, .line = line, .side = longest_side, .depth = deepest_group}));
}

/// Its rows as they are written, with "|" after each.
std::string expanded(const WrittenLevel& written, int position) {
  constexpr auto most = std::size_t{longest_side + 2} * (longest_side + 2) * 2;  // Leaves room for a margin.
  std::string all;
  for (const WrittenRow& row : written.rows) {
    const auto text = expand_run_lengths(without_trailing_space(row.text), most - std::min(most, all.size()));
    if (!text || all.size() >= most) refuse_size(position, row.line);
    all += text->ends_with('|') ? *text : *text + '|';
  }
  return all;
}

std::vector<std::string> rows_of(std::string_view symbols, int position, int line) {
  std::vector<std::string> rows(1);
  for (const char symbol : symbols) {
    if (symbol == '|') {
      rows.emplace_back();
    } else {
      rows.back() += usual_symbols[square_symbols.find(symbol)];
    }
  }
  crop(rows);
  if (std::max(width_of(rows), rows.size()) > longest_side) refuse_size(position, line);
  return rows;
}

/// Checks levels one by one, and keeps what they expand to within the limits of one file.
class Collector {
 public:
  explicit Collector(Collection& collection) : collection_(&collection) {}

  void add(const WrittenLevel& written) {
    if (const auto unreadable = why_unreadable(written, ++position_))
      return collection_->skipped.push_back(*unreadable);
    const std::string symbols = expanded(written, position_);
    std::vector<std::string> rows = rows_of(symbols, position_, written.line);
    spend(width_of(rows) * rows.size(), symbols.size());
    if (const auto fault = fault_of(rows)) return skip(written, *fault);
    const Board board(rows, written.rule.empty() ? collection_->rule : rule_named(written.rule));
    if (is_hexoban(board)) return skip(written, messages::board_is_hexoban());
    Credits credits = tidied(written.credits);
    if (credits.title.empty()) credits.title = std::to_string(position_);
    CollectedLevel level{.position = position_,
                         .credits = std::move(credits),
                         .rows = std::move(rows),
                         .rule = board.rule(),
                         .line = written.line};
    for (const auto& [lurd, saved_game] : written.solutions) {
      const bool is_first = &lurd == &written.solutions.front().lurd;
      // One more is kept than a file of solutions may have, so that such a file is refused.
      if (solutions_++ > most_solutions && !is_first) break;
      CollectedSolution solution = proved(board, lurd);
      if (solution.fault) solution.fault = placed(written, *solution.fault);
      if (is_first) level.solution = solution.lurd;
      if (!solution.fault || !saved_game) level.solutions.push_back(std::move(solution));
    }
    collection_->levels.push_back(std::move(level));
  }

 private:
  void skip(const WrittenLevel& written, const Message& reason) {
    collection_->skipped.push_back({position_, written.line, placed(written, reason)});
  }

  void spend(std::size_t squares, std::size_t symbols) {
    squares_ += squares;
    symbols_ += symbols;
    if (squares_ > most_squares) throw Refusal(errors::too_large, messages::too_many_squares());
    if (symbols_ > most_symbols) throw Refusal(errors::too_large, messages::too_many_symbols());
  }

  CollectedSolution proved(Board board, std::string_view lurd) {
    if (!is_made_of(lurd, lurd_letters)) return {.fault = messages::not_lurd()};
    const std::size_t allowed = std::min(puzzle::longest_line, steps_left_);
    steps_left_ -= allowed;
    try {
      const std::string letters = read_lurd(lurd, allowed);
      steps_left_ += allowed - letters.size();
      std::string played = play_lurd(board, letters);
      if (is_push(played.back()) && board.all_boxes_on_goals()) return {.lurd = std::move(played)};
      return {.fault = messages::lurd_does_not_win()};
    } catch (const Refusal& refusal) {
      return {.fault = refusal.message()};
    }
  }

  Collection* collection_;
  int position_ = 0;
  std::size_t solutions_ = 0;
  std::size_t squares_ = 0;
  std::size_t symbols_ = 0;
  std::size_t steps_left_ = most_solution_steps;
};

std::string_view option(const ReadOptions& options, std::string_view name, std::string_view otherwise) {
  const auto found = options.find(name);
  return found == options.end() || found->second.empty() ? otherwise : found->second;
}

/// It has at least one level.
Transcript transcribe(std::string_view file, const ReadOptions& options) {
  if (file.size() > largest_file_mebibytes * 1024 * 1024) {
    throw Refusal(errors::too_large, messages::file_too_large({.mebibytes = largest_file_mebibytes}));
  }
  const std::string_view encoding = option(options, "encoding", "");
  Transcript transcript = is_zip(file) ? read_zipped(file, encoding) : read_transcript(file, encoding);
  if (transcript.levels.empty()) {
    throw Refusal(errors::bad_file, messages::file_has_no_board());
  }
  return transcript;
}

}  // namespace

Transcript read_transcript(std::string_view bytes, std::string_view encoding) {
  const DecodedFile file = decode(bytes, encoding);
  Transcript transcript = is_xml(file.text) ? read_slc(file.text) : read_text(file.text);
  if (transcript.levels.empty() && file.text.find('\0') != npos) {
    throw Refusal(errors::bad_file, messages::file_not_text());
  }
  transcript.encoding = file.encoding;
  return transcript;
}

Collection read_collection(std::string_view file, const ReadOptions& options) {
  const Rule rule = rule_named(option(options, "rule", "classic"));
  const Transcript transcript = transcribe(file, options);
  Collection collection{.credits = tidied(transcript.credits), .rule = rule, .encoding = transcript.encoding};
  Collector collector(collection);
  for (const WrittenLevel& level : transcript.levels) collector.add(level);
  const bool rule_unused = std::ranges::count(collection.levels, rule, &CollectedLevel::rule) == 0;
  if (rule_unused && !collection.levels.empty()) collection.rule = collection.levels.front().rule;
  return collection;
}

Sketch read_sketch(std::string_view file) {
  const Transcript transcript = transcribe(file, {});
  const WrittenLevel& first = transcript.levels.front();
  if (const auto unreadable = why_unreadable(first, 1)) refuse_level(*unreadable);
  return {tidied(first.credits).title, rows_of(expanded(first, 1), 1, first.line), transcript.levels.size()};
}

void require_a_level(const Collection& collection) {
  if (collection.levels.empty()) refuse_level(collection.skipped.at(0));
}

}  // namespace tickhall::games::sokoban
