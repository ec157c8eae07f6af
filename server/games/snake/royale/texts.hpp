#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/snake/royale/state.hpp"

namespace tickhall::games::snake::royale {

/// A snake is sent in pieces of so many straights, so that a view can leave out what is far away.
inline constexpr std::size_t straights_in_piece = 10;

inline std::size_t pieces_of(const Snake& snake) {
  return ((snake.points.size() - 2) / straights_in_piece) + 1;
}

/// The JSON that views have in common. Each part is written when it is first asked for, and kept until it is forgotten.
/// A copy starts with none.
class Texts {
 public:
  Texts() = default;
  Texts(const Texts& /*other*/) {}
  Texts& operator=(const Texts&) = delete;

  void forget_all() { ++version_; }
  void forget_snake(SeatIndex seat);

  /// The start of every seat's view, up to a comma.
  const std::string& seat_opening(const State& state);
  /// Piece 0 is a `Snake` of the schema, and any other a `Body`.
  const std::string& piece(const State& state, SeatIndex seat, std::size_t number);
  /// A dead seat's own `Snake`, with or without its points.
  std::string dead_snake(const State& state, SeatIndex seat, bool shown);

 private:
  struct Text {
    std::uint64_t version = 0;
    std::string json;
  };

  ArenaSeat describe(const State& state, SeatIndex seat);

  std::uint64_t version_ = 1;
  Text seat_opening_;
  /// By seat, then by number.
  std::vector<std::vector<Text>> pieces_;
  /// Before the end only the places of the dead are shown, so these stay valid until somebody dies or the match ends.
  std::vector<std::int64_t> places_;
  std::pair<std::size_t, bool> places_of_;
};

/// The start of any view, up to a comma.
std::string opening_of(const State& state, std::size_t leaders);

void append_point(std::string& json, Point point);

}  // namespace tickhall::games::snake::royale
