// Prints the replay of the conversation that is its argument, which gives the replay fuzzer seeds of every game.

#include <cstdio>

#include "fuzz/conversation.hpp"

int main(int count, char** arguments) {
  const auto recording = count == 2 ? tickhall::fuzz::record(arguments[1]) : std::nullopt;
  return recording && std::puts(recording->replay.c_str()) >= 0 ? 0 : 1;
}
