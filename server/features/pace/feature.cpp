#include "features/pace/feature.hpp"

#include <algorithm>
#include <utility>

#include "games/round.hpp"

namespace tickhall::pace {

void PaceRule::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  Result& result = stored.result;
  if (any_pace || result.unranked) return;
  std::vector<std::pair<bool, std::int64_t>> keys;
  for (SeatIndex seat = 0; seat < result.seats.size(); ++seat) {
    const Player& player = result.seats[seat].player;
    const bool too_fast =
        stored.outcome.seats[seat].too_fast && player.kind != PlayerKind::bot && !is_house_bot(player);
    if (too_fast) archive::unrank(sql, result, seat, Unranked::pace);
    keys.emplace_back(too_fast, result.seats[seat].rank);
  }
  if (std::ranges::none_of(keys, &std::pair<bool, std::int64_t>::first)) return;
  const std::vector<std::int64_t> places = games::places_by(keys);
  for (SeatIndex seat = 0; seat < places.size(); ++seat) {
    result.seats[seat].rank = places[seat];
    sql.send("UPDATE results SET rank = $2 WHERE id = $1", {stored.ids[seat], places[seat]});
  }
}

}  // namespace tickhall::pace
