#include "protocol/types.hpp"

#include <algorithm>
#include <array>

#include "protocol/json.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall {
namespace {

constexpr std::array<std::string_view, 11> unranked_names{
    "abandoned", "aided", "house", "pace", "pasted", "pauses", "refuted", "repeated", "seen", "struck", "unsolved"};

}  // namespace

std::string_view name_of(Unranked reason) {
  return unranked_names.at(static_cast<std::size_t>(reason));
}

std::optional<Unranked> unranked_named(std::string_view name) {
  const auto* const found = std::ranges::find(unranked_names, name);
  if (found == unranked_names.end()) return std::nullopt;
  return static_cast<Unranked>(found - unranked_names.begin());
}

void to_json(Json& json, Unranked reason) {
  json = name_of(reason);
}

void to_json(Json& json, const Player& player) {
  json = {{"id", player.id}, {"name", player.name}};
  if (player.kind == PlayerKind::guest) json["guest"] = true;
  if (player.kind == PlayerKind::bot || is_house_bot(player)) json["bot"] = true;
  if (is_house_bot(player)) json["house"] = true;
  if (player.kind == PlayerKind::deleted) json["deleted"] = true;
  if (player.unlisted && player.name == unlisted_name) json["unlisted"] = true;
  if (player.look) json["look"] = {player.look->colour, player.look->pattern};
}

void to_json(Json& json, const RatingChange& rating) {
  json = {{"before", rating.before}, {"after", rating.after}};
  if (rating.provisional) json["provisional"] = true;
}

void to_json(Json& json, const SeatResult& seat) {
  json = {{"player", seat.player}, {"measures", seat.measures}, {"rank", seat.rank}};
  if (seat.rating) json["rating"] = *seat.rating;
  if (seat.unranked) json["unranked"] = *seat.unranked;
}

std::string dump_measures(const Measures& measures) {
  return dump(measures);
}

Measures parse_measures(const std::string& text) {
  return read_json(text).get<Measures>();
}

}  // namespace tickhall
