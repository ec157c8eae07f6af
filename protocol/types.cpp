#include "protocol/types.hpp"

#include "protocol/json.hpp"

namespace tickhall {

void to_json(Json& json, const Player& player) {
  json = {{"id", player.id}, {"name", player.name}};
  if (player.kind == PlayerKind::guest) json["guest"] = true;
  if (player.kind == PlayerKind::bot || is_house_bot(player)) json["bot"] = true;
  if (is_house_bot(player)) json["house"] = true;
  if (player.kind == PlayerKind::deleted) json["deleted"] = true;
}

void to_json(Json& json, const SeatResult& seat) {
  json = {{"player", seat.player}, {"measures", seat.measures}, {"rank", seat.rank}};
  if (seat.rating) json["rating"] = {{"before", seat.rating->before}, {"after", seat.rating->after}};
}

std::string dump_measures(const Measures& measures) {
  return dump(measures);
}

Measures parse_measures(const std::string& text) {
  return Json::parse(text).get<Measures>();
}

}  // namespace tickhall
