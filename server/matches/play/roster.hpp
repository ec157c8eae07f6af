#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "protocol/types.hpp"

namespace tickhall::matches {

/// An index of a large match's players with their JSON, so that no input searches them and no `joined` encodes them.
class Roster {
 public:
  explicit Roster(std::span<const Player> players);

  void add(const Player& player);
  void replace(SeatIndex seat, const Player& player);
  /// The player of the last seat moves into it.
  void remove(SeatIndex seat);

  [[nodiscard]] std::optional<SeatIndex> seat_of(const PlayerId& player) const;
  /// A JSON list, by seat.
  [[nodiscard]] std::string json(bool for_insider) const;

 private:
  struct Entry {
    explicit Entry(const Player& player);

    PlayerId id;
    std::string json;
    /// Empty if it is the same.
    std::string json_for_outsiders;
  };

  std::vector<Entry> entries_;
  std::unordered_map<PlayerId, SeatIndex> seats_;
};

}  // namespace tickhall::matches
