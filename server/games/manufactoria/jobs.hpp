#pragma once

// The work that a match hands to the pool, and the events that bring it back. The events may come from a replay file,
// so reading one throws a Refusal for what no job could have written.

#include <vector>

#include "games/manufactoria/judging/judge.hpp"
#include "games/simulation.hpp"

namespace tickhall::games::manufactoria {

/// With `review`, a machine that earlier rules pass goes before today's judge too, and the event says if that refutes
/// it.
Job judging_job(Level level, Machine machine, int rules, const Seed& seed, bool review);
Verdict read_verdict(const Fields& event, const Level& level);
bool is_refuted(const Fields& event);
/// A replay file has no defining machine, so its counterexamples are believed. No result rests on them.
bool can_judge_again(const Fields& event, const Level& level);

Job instant_job(Machine machine, std::vector<Tape> tapes);
std::vector<Trial> read_trials(const Fields& event, std::size_t count);

/// Which of the names a field holds. Throws a Refusal that lists them.
std::size_t choice_of(std::span<const std::string_view> names, std::string_view field, std::string_view given,
                      ErrorCode code = errors::bad_action);

}  // namespace tickhall::games::manufactoria
