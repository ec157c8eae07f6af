#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/solution_files.hpp"
#include "storage/connection.hpp"

namespace tickhall::solution_files {

/// As many of a player's solutions as one file can bring back.
class ExportPart {
 public:
  /// `cursor` is empty for the first part. Throws a Refusal for one that next() did not give.
  ExportPart(const games::Game& game, PlayerId player, std::string_view cursor);

  /// Reads a few. False once the part is whole.
  bool read_more(storage::Connection& sql);

  /// Built-in levels come first, then the others as they were solved. It is empty if there are no solutions.
  std::string take_file();

  /// The cursor of the part that follows, if one does.
  [[nodiscard]] std::optional<std::string> next() const;

 private:
  struct Level {
    std::size_t built_in_place = 0;
    std::int64_t first_result = 0;
    games::SolvedLevel solved;
  };

  void add(const storage::Row& row);

  const games::Game* game_;
  PlayerId player_;
  /// Of the last solution that was added.
  std::string records_;
  std::string code_hash_;
  std::vector<Level> levels_;
  std::size_t solutions_ = 0;
  std::size_t bytes_ = 0;
  bool more_ = false;
};

}  // namespace tickhall::solution_files
