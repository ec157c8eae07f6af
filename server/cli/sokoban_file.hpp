#pragma once

// What the subcommands that read a file of Sokoban levels share.

#include <nlohmann/json_fwd.hpp>

#include "cli/command.hpp"
#include "games/sokoban/files/collection.hpp"

namespace tickhall::cli {

/// FILE, --rule, --encoding and --json, after a subcommand's own.
std::vector<Parameter> with_file_parameters(std::vector<Parameter> own);

/// Reads FILE and returns the exit status that `use` gives. It tells of skipped levels and of any failure itself. With
/// --json, it prints what `use` has put into `answer`, with "skipped" and any "error".
int use_collection(const Arguments& arguments,
                   const std::function<int(const games::sokoban::Collection&, nlohmann::json& answer)>& use);

}  // namespace tickhall::cli
