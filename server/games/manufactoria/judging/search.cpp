#include "games/manufactoria/judging/search.hpp"

#include <algorithm>

namespace tickhall::games::manufactoria {
namespace {

/// A record that is held by a longer tape than this comes from a loop that any long tape goes round.
constexpr std::size_t longest_record = 36;

void add_edits(std::vector<Tape>& tapes, const Tape& tape) {
  for (std::size_t at = 0; at <= tape.size(); ++at) {
    tapes.push_back(Tape(tape).insert(at, 1, 'b'));
    tapes.push_back(Tape(tape).insert(at, 1, 'r'));
    if (at == tape.size()) break;
    tapes.push_back(tape.substr(0, at));
    tapes.push_back(Tape(tape).erase(at, 1));
    tapes.push_back(Tape(tape).replace(at, 1, 1, other_colour(tape[at])));
  }
}

/// Few tapes are accepted on most levels, so these go on from a word in the ways that the levels ask for.
void add_continuations(std::vector<Tape>& tapes, const Tape& tape) {
  const Tape word(sides_of(tape).first);
  Tape opposite = word;
  std::ranges::transform(word, opposite.begin(), other_colour);
  for (const Tape& rest : {word, 'g' + word, Tape(word.rbegin(), word.rend()), opposite, opposite + word,
                           opposite + Tape(word.size(), 'b')}) {
    tapes.push_back(word + rest);
  }
  for (std::size_t count = 2; count <= word.size(); ++count) {
    tapes.push_back(tape + Tape(count, 'b'));
    tapes.push_back(tape + Tape(count, 'r'));
  }
}

}  // namespace

void TapeSearch::note(const Tape& tape, bool accepted, std::span<const std::uint32_t> turns) {
  Records& records = records_.at(accepted ? 1 : 0);
  records.turns.resize(turns.size());
  records.tapes.resize(turns.size());
  for (std::size_t side = 0; side < turns.size(); ++side) {
    if (turns[side] <= records.turns[side]) continue;
    if (records.turns[side] == 0) {
      firsts_.insert(tape);
      if (tape.size() + 2 > exhaustive_symbols && tape.size() <= longest_record) to_vary_twice_.insert(tape);
    }
    records.turns[side] = turns[side];
    records.tapes[side] = tape;
  }
}

std::optional<std::vector<Tape>> TapeSearch::next() {
  std::set<Tape, ShorterFirst> candidates = firsts_;
  for (const Records& records : records_) {
    for (const Tape& tape : records.tapes) {
      if (tape.size() <= longest_record) candidates.insert(tape);
    }
  }

  std::vector<Tape> tapes;
  for (const Tape& tape : candidates) {
    if (!varied_.insert(tape).second) continue;
    add_edits(tapes, tape);
    add_continuations(tapes, tape);
    return made_legal(tapes);
  }

  if (to_vary_twice_.empty()) return std::nullopt;
  // The longest tape has reached furthest into the machine.
  std::vector<Tape> edited;
  add_edits(edited, to_vary_twice_.extract(std::prev(to_vary_twice_.end())).value());
  for (const Tape& tape : edited) add_edits(tapes, tape);
  return made_legal(tapes);
}

std::vector<Tape> TapeSearch::made_legal(const std::vector<Tape>& tapes) const {
  std::vector<Tape> legal;
  const auto add = [&](const Tape& tape) {
    if (!is_legal(domain_, tape)) return false;
    if (is_long(domain_, tape) && tape.size() <= longest_shown_tape) legal.push_back(tape);
    return true;
  };
  for (const Tape& tape : tapes) {
    if (add(tape)) continue;
    for (const char* rest : {"b", "r", "gb", "gr"}) add(tape + rest);
  }
  return legal;
}

}  // namespace tickhall::games::manufactoria
