#pragma once

#include <string>
#include <string_view>

#include "games/manufactoria/codes/link.hpp"
#include "games/manufactoria/level.hpp"
#include "games/manufactoria/machine.hpp"

namespace tickhall::games::manufactoria {

/// The level that a link names. Bare parts name none. Throws BadText.
std::optional<Level> read_level(const Pasted& pasted, const Link& link);

/// The level of a pasted "ctm=" link, whose machine is not read. Throws BadText.
Level read_custom_link(std::string_view text);

/// Throws BadText for a malformed part, or for one that stays on the board and that the level does not allow.
Assembly read_machine(const Pasted& pasted, const Link& link, const Level& level);

/// Reads a pasted code that must be bare parts, or else name this level. Throws BadText.
Assembly read_code(std::string_view text, const Level& level);

std::string write_parts(const Machine& machine);

/// The same for the same machine, in whatever order it was laid.
std::string write_code(const Level& level, const Machine& machine);

/// The 2010 game has no writing lanes, none of our own levels, and none that a machine defines.
bool loads_only_here(const Level& level, const Machine& machine);

}  // namespace tickhall::games::manufactoria
