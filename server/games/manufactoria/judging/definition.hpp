#pragma once

// The task that a machine defines. Its digests are in the ids of levels, so how they are made must never change.
// A level that is passed here must have a definition.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

inline constexpr std::size_t task_digest_digits = 24;

/// The task gives only the tapes. It has no answers, since only the machine has those.
Task task_of(const Definition& definition, bool shows_numbers);

/// What a run of the defining machine asks of others. Nothing if it did not end.
std::optional<Expected> answer_in(const Level& level, const Trial& trial);

/// Digests the answers on all short tapes, and on the listed ones of up to `longest` symbols. Empty if one is missing.
std::string digest_answers(const Task& task, std::size_t longest,
                           const std::function<std::optional<Expected>(const Tape&)>& answer_on);

/// Digests which tapes a machine accepts, however long. Empty unless it is a finite automaton that always ends.
std::string digest_automaton(const Robot& robot, Domain domain);

std::string digest_machine(std::string_view parts);

/// The same for the same puzzle, whatever it is called and whichever machine defined it.
std::string fingerprint_of_defined(const Level& level);

/// The same for levels that are also judged alike.
std::string records_of_defined(const Level& level);

}  // namespace tickhall::games::manufactoria
