#pragma once

#include "fuzz/target.hpp"
#include "games/solution_files.hpp"

namespace tickhall::fuzz {

/// Reads the input as a file of solutions that a player brings back.
inline void check_restoring(const games::SolutionFiles& files, std::string_view input,
                            const games::ReadOptions& options) {
  const std::optional<games::SolutionFile> file = unless_refused([&] { return files.read(input, options); });
  if (!file) return;
  for (const games::FiledSolution& solution : file->solutions) {
    if (solution.fault) continue;
    require(solution.level < file->levels.size(), "a solution has its level");
    for (const std::string& action : files.actions_for(solution.code)) require_json(action);
  }
  for (const games::LevelFile& upload : files.gather(file->levels)) {
    for (const games::Level& level : upload.levels) require_json(level.setup);
  }
}

}  // namespace tickhall::fuzz
