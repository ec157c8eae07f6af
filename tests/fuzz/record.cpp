// fuzz_record replay|unstored CONVERSATION prints the match as that kind of file, which gives seeds of every game.

#include <cstdio>

#include "fuzz/conversation.hpp"
#include "matches/log/unstored.hpp"

int main(int count, char** arguments) {
  const auto recording = count == 3 ? tickhall::fuzz::record(arguments[2]) : std::nullopt;
  if (!recording) return 1;
  const bool as_replay = std::string_view(arguments[1]) == "replay";
  const std::string file = as_replay
                               ? recording->replay
                               : tickhall::matches::write_unstored({0, recording->batch, tickhall::current_moment()});
  return std::puts(file.c_str()) >= 0 ? 0 : 1;
}
