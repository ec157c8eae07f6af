#include "games/sokoban/lurd.hpp"

#include <fmt/core.h>

#include <array>

#include "games/sokoban/run_lengths.hpp"
#include "protocol/messages/sokoban.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

Message worded(Direction direction) {
  const std::array words{messages::step_up(), messages::step_down(), messages::step_left(), messages::step_right()};
  return words.at(static_cast<std::size_t>(direction));
}

}  // namespace

std::string read_lurd(std::string_view text, std::size_t most) {
  std::string packed(text);
  std::erase_if(packed, [](char symbol) { return is_one_of(symbol, " \t\r\n"); });
  if (!is_made_of(packed, lurd_letters)) {
    throw Refusal(errors::bad_action, messages::not_lurd(), R"({"cause":"not_lurd"})");
  }
  std::optional<std::string> letters = expand_run_lengths(packed, most);
  if (!letters) {
    throw Refusal(errors::bad_action, messages::lurd_too_long({.most = most, .depth = deepest_group}),
                  fmt::format(R"({{"cause":"too_long","limit":{}}})", most));
  }
  return std::move(*letters);
}

std::string play_lurd(Board& board, std::string_view letters) {
  std::string played;
  for (const char letter : letters) {
    const Direction to = direction_of(letter);
    const Step made = board.step(to);
    if (made == Step::blocked) {
      const std::size_t index = played.size() + 1;
      throw Refusal(errors::bad_action, messages::step_blocked({.index = index, .direction = worded(to)}),
                    fmt::format(R"({{"cause":"illegal_step","index":{}}})", index));
    }
    played += letter_of(to, made);
    if (made == Step::push && board.all_boxes_on_goals()) break;
  }
  return played;
}

}  // namespace tickhall::games::sokoban
