#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace tickhall {

using Tick = std::int64_t;
inline constexpr Tick ticks_per_second = 60;

using SeatIndex = std::size_t;
using MatchId = std::string;
using PlayerId = std::string;
using Measures = std::map<std::string, std::int64_t, std::less<>>;

struct Player {
  PlayerId id;
  std::string name;
  bool guest = false;
};

struct SeatResult {
  Player player;
  Measures measures;
  std::int64_t rank = 1;
};

/// What a finished match proved.
struct Result {
  MatchId match;
  std::string game;
  std::string variant;
  bool ranked = false;
  std::vector<SeatResult> seats;
};

void to_json(nlohmann::json& json, const Player& player);
void to_json(nlohmann::json& json, const SeatResult& seat);

std::string dump_measures(const Measures& measures);
Measures parse_measures(const std::string& text);

}  // namespace tickhall
