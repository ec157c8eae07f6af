#include "matches/log/unstored.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "matches/log/journal.hpp"
#include "matches/log/log_reader.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::games {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hints, count, solution, moves_withheld, half_shown)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeatOutcome, measures, rank, solution, part, hints, too_fast)

}  // namespace tickhall::games

namespace tickhall::matches {

// The fields that need no conversion. The functions below add the rest.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Header, id, game, variant, rules, setup, records, seats, quick, waiting, code,
                                   locked, removed, purpose_id, secret)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Showing, new_onlookers, new_hints, new_solution, seats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Progress, match, tick, log, entries, first_move, retired)

namespace {

Json describe(const Player& player) {
  return {{"id", player.id}, {"name", player.name}, {"kind", player.kind}};
}

Player read_player(const Json& json) {
  return {json.at("id"), json.at("name"), json.at("kind")};
}

Json describe(const Header& header) {
  Json json = header;
  json.update({{"seed", to_hex(header.seed)}, {"purpose", name_of(header.purpose)}, {"players", Json::array()}});
  for (const Player& player : header.players) json["players"].push_back(describe(player));
  if (header.host) json["host"] = describe(*header.host);
  if (header.started_at) json["started_at"] = to_unix_ms(*header.started_at);
  if (header.replaces) json["replaces"] = *header.replaces;
  return json;
}

Header read_header(const Json& json) {
  auto header = json.get<Header>();
  header.purpose = games::purpose_named(json.at("purpose").get<std::string>());
  if (json.contains("started_at")) header.started_at = from_unix_ms(json.at("started_at"));
  if (json.contains("replaces")) header.replaces = json.at("replaces").get<MatchId>();
  if (!from_hex(json.at("seed").get<std::string>(), header.seed)) throw std::runtime_error("a seed is damaged");
  for (const Json& player : json.at("players")) header.players.push_back(read_player(player));
  if (json.contains("host")) header.host = read_player(json.at("host"));
  return header;
}

/// Only hints would count twice if a showing were stored again.
void add_showing(std::optional<Showing>& sum, const Showing& later, bool is_stored) {
  if (!sum) sum.emplace();
  sum->new_onlookers.insert(sum->new_onlookers.end(), later.new_onlookers.begin(), later.new_onlookers.end());
  sum->new_hints += is_stored ? 0 : later.new_hints;
  sum->new_solution = sum->new_solution || later.new_solution;
  sum->seats = later.seats;
}

Json describe(const Progress& progress) {
  Json json = progress;
  if (progress.showing) json["showing"] = *progress.showing;
  if (!progress.outcome) return json;
  const auto& [unranked, seats] = *progress.outcome;
  json["outcome"] = {{"unranked", unranked ? name_of(*unranked) : ""}, {"seats", seats}};
  return json;
}

Progress read_progress(const Json& json) {
  auto progress = json.get<Progress>();
  if (json.contains("showing")) progress.showing = json.at("showing").get<Showing>();
  if (!json.contains("outcome")) return progress;
  games::Outcome& outcome = progress.outcome.emplace();
  outcome.unranked = unranked_named(json.at("outcome").at("unranked").get<std::string>());
  json.at("outcome").at("seats").get_to(outcome.seats);
  return progress;
}

/// All that waited of one match.
struct Waiting {
  MatchId match;
  /// The latest.
  std::optional<Header> header;
  std::vector<Progress> pieces;
};

/// In the order that matches first appear.
std::vector<Waiting> by_match(const Batch& batch) {
  std::vector<Waiting> all;
  std::unordered_map<MatchId, std::size_t> places;
  const auto waiting_of = [&](const MatchId& match) -> Waiting& {
    const auto [place, is_new] = places.try_emplace(match, all.size());
    if (is_new) all.push_back({.match = match});
    return all[place->second];
  };
  for (const Header& header : batch.headers) waiting_of(header.id).header = header;
  for (const Progress& piece : batch.progress) waiting_of(piece.match).pieces.push_back(piece);
  return all;
}

/// What follows the stored log, as one piece. The first pieces may be stored already, by a commit that was under way
/// at the stop. Null if the stored log is not the one that these pieces continue.
std::optional<Progress> continuation(const std::string& stored_log, const std::vector<Progress>& pieces) {
  const std::int64_t stored_entries = count_entries(stored_log);
  std::int64_t reached = pieces.front().entries - count_entries(pieces.front().log);
  std::string overlap;
  Progress rest = pieces.back();
  rest.log.clear();
  rest.retired.clear();
  rest.showing.reset();
  for (const Progress& piece : pieces) {
    const bool is_stored = piece.entries <= stored_entries;
    extend_log(is_stored ? overlap : rest.log, piece.log);
    if (is_stored) reached = piece.entries;
    if (piece.showing) add_showing(rest.showing, *piece.showing, is_stored);
    rest.first_move = rest.first_move || piece.first_move;
    rest.retired.insert(rest.retired.end(), piece.retired.begin(), piece.retired.end());
  }
  return reached == stored_entries && stored_log.ends_with(overlap) ? std::optional(rest) : std::nullopt;
}

/// Null if the stored match has gone another way.
std::optional<Batch> missing_part(Store& store, const Waiting& waiting) {
  const std::optional<StoredMatch> stored = store.find(waiting.match);
  if (stored ? stored->result.has_value() : !waiting.header) return std::nullopt;
  Batch missing;
  if (waiting.header && (!stored || stored->header.waiting)) {
    missing.headers.push_back(*waiting.header);
  } else if (waiting.header &&
             !std::ranges::equal(waiting.header->players, stored->header.players, {}, &Player::id, &Player::id)) {
    return std::nullopt;
  }
  if (waiting.pieces.empty()) return missing;
  std::optional<Progress> rest = continuation(stored ? store.log_of(waiting.match) : "", waiting.pieces);
  if (!rest || (stored && stored->tick > rest->tick && !rest->outcome)) return std::nullopt;
  missing.progress.push_back(std::move(*rest));
  return missing;
}

/// Together if it can. A match that the Store will never take is given up, as the Journal would have.
std::size_t save_all(Store& store, std::span<const Batch> parts) {
  Batch whole;
  for (const Batch& part : parts) append(whole, part);
  try {
    return store.save(whole).results.size();
  } catch (const std::exception& error) {
    if (!is_lasting(error)) throw;
    if (parts.size() <= 1) {
      log::error("A match that waited at a stop cannot be stored.", {{"why", error.what()}});
      return 0;
    }
  }
  const std::size_t early = save_all(store, parts.first(parts.size() / 2));
  return early + save_all(store, parts.subspan(parts.size() / 2));
}

/// No server writes a fraction or a larger number, and reckoning with one could overflow.
bool has_damaged_number(const Json& json) {
  if (json.is_structured()) return std::any_of(json.begin(), json.end(), has_damaged_number);
  return json.is_number_float() || (json.is_number() && std::abs(json.get<double>()) > double{largest_integer});
}

}  // namespace

std::string write_unstored(const Unstored& unstored) {
  Json json = {{"epoch", unstored.epoch},
               {"stopped_at", to_unix_ms(unstored.stopped_at)},
               {"headers", Json::array()},
               {"progress", Json::array()}};
  for (const Header& header : unstored.batch.headers) json["headers"].push_back(describe(header));
  for (const Progress& progress : unstored.batch.progress) json["progress"].push_back(describe(progress));
  return dump(json);
}

Unstored read_unstored(std::string_view text) {
  const Json json = read_json(text);
  if (has_damaged_number(json)) throw std::runtime_error("a number is damaged");
  Unstored unstored{.epoch = json.at("epoch"), .stopped_at = from_unix_ms(json.at("stopped_at"))};
  for (const Json& header : json.at("headers")) unstored.batch.headers.push_back(read_header(header));
  for (const Json& progress : json.at("progress")) {
    unstored.batch.progress.emplace_back(read_progress(progress)).stopped_at = unstored.stopped_at;
  }
  return unstored;
}

std::size_t store_unstored(Store& store, const Batch& batch, const std::function<bool(const MatchId&)>& claim) {
  std::vector<Batch> parts;
  for (const Waiting& waiting : by_match(batch)) {
    if (std::optional<Batch> missing = claim(waiting.match) ? missing_part(store, waiting) : std::nullopt) {
      parts.push_back(std::move(*missing));
    } else {
      log::info("A match has gone on or ended since the stop, and stays as it is.", {{"match", waiting.match}});
    }
  }
  return save_all(store, parts);
}

}  // namespace tickhall::matches
