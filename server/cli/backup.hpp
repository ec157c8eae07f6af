#pragma once

#include "cli/command.hpp"

namespace tickhall::cli {

Command backup_command();
Command restore_command();

}  // namespace tickhall::cli
