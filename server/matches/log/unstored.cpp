#include "matches/log/unstored.hpp"

#include <algorithm>
#include <unordered_map>

#include "matches/log/journal.hpp"
#include "matches/log/log_reader.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::matches {
namespace {

Json describe(const Player& player) {
  return {{"id", player.id}, {"name", player.name}, {"kind", player.kind}};
}

Player read_player(const Json& json) {
  return {json.at("id"), json.at("name"), json.at("kind")};
}

Json describe(const Header& header) {
  Json players = Json::array();
  for (const Player& player : header.players) players.push_back(describe(player));
  Json json = {{"id", header.id},
               {"game", header.game},
               {"variant", header.variant},
               {"rules", header.rules},
               {"setup", header.setup},
               {"seed", to_hex(header.seed)},
               {"players", players},
               {"records", header.records},
               {"seats", header.seats},
               {"quick", header.quick},
               {"waiting", header.waiting},
               {"code", header.code},
               {"locked", header.locked},
               {"removed", header.removed},
               {"purpose", name_of(header.purpose)},
               {"purpose_id", header.purpose_id}};
  if (!header.secret.empty()) json["secret"] = header.secret;
  if (header.host) json["host"] = describe(*header.host);
  if (header.started_at) json["started_at"] = to_unix_ms(*header.started_at);
  if (header.replaces) json["replaces"] = *header.replaces;
  return json;
}

Header read_header(const Json& json) {
  Header header;
  json.at("id").get_to(header.id);
  json.at("game").get_to(header.game);
  json.at("variant").get_to(header.variant);
  json.at("rules").get_to(header.rules);
  json.at("setup").get_to(header.setup);
  json.at("records").get_to(header.records);
  json.at("seats").get_to(header.seats);
  json.at("quick").get_to(header.quick);
  json.at("waiting").get_to(header.waiting);
  json.at("code").get_to(header.code);
  json.at("locked").get_to(header.locked);
  json.at("removed").get_to(header.removed);
  header.purpose = games::purpose_named(json.at("purpose").get<std::string>());
  json.at("purpose_id").get_to(header.purpose_id);
  header.secret = json.value("secret", "");
  if (json.contains("started_at")) header.started_at = from_unix_ms(json.at("started_at"));
  if (json.contains("replaces")) header.replaces = json.at("replaces").get<MatchId>();
  if (!from_hex(json.at("seed").get<std::string>(), header.seed)) throw std::runtime_error("a seed is damaged");
  for (const Json& player : json.at("players")) header.players.push_back(read_player(player));
  if (json.contains("host")) header.host = read_player(json.at("host"));
  return header;
}

/// With only what a feature reads of its seats.
Json describe(const Showing& showing) {
  Json seats = Json::array();
  for (const games::SeatOutcome& seat : showing.seats) {
    seats.push_back({{"measures", seat.measures},
                     {"rank", seat.rank},
                     {"hints", seat.hints.count},
                     {"hinted", seat.hints.solution},
                     {"half_shown", seat.hints.half_shown}});
  }
  return {{"new_onlookers", showing.new_onlookers},
          {"new_hints", showing.new_hints},
          {"new_solution", showing.new_solution},
          {"seats", seats}};
}

Showing read_showing(const Json& json) {
  Showing showing{.new_hints = json.at("new_hints"), .new_solution = json.at("new_solution")};
  json.at("new_onlookers").get_to(showing.new_onlookers);
  for (const Json& seat : json.at("seats")) {
    const games::Hints hints{
        .count = seat.at("hints"), .solution = seat.at("hinted").get<Measures>(), .half_shown = seat.at("half_shown")};
    showing.seats.push_back({.measures = seat.at("measures").get<Measures>(), .rank = seat.at("rank"), .hints = hints});
  }
  return showing;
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
  Json json = {{"match", progress.match},
               {"tick", progress.tick},
               {"log", progress.log},
               {"entries", progress.entries},
               {"first_move", progress.first_move},
               {"retired", progress.retired}};
  if (progress.showing) json["showing"] = describe(*progress.showing);
  if (!progress.outcome) return json;
  Json seats = Json::array();
  for (const games::SeatOutcome& seat : progress.outcome->seats) {
    seats.push_back({{"measures", seat.measures},
                     {"rank", seat.rank},
                     {"solution", seat.solution},
                     {"part", seat.part},
                     {"too_fast", seat.too_fast}});
  }
  json["outcome"] = {{"unranked", progress.outcome->unranked ? name_of(*progress.outcome->unranked) : ""},
                     {"seats", seats}};
  return json;
}

Progress read_progress(const Json& json) {
  Progress progress{
      .match = json.at("match"), .tick = json.at("tick"), .log = json.at("log"), .entries = json.at("entries")};
  json.at("first_move").get_to(progress.first_move);
  json.at("retired").get_to(progress.retired);
  if (json.contains("showing")) progress.showing = read_showing(json.at("showing"));
  if (!json.contains("outcome")) return progress;
  games::Outcome& outcome = progress.outcome.emplace();
  outcome.unranked = unranked_named(json.at("outcome").at("unranked").get<std::string>());
  for (const Json& seat : json.at("outcome").at("seats")) {
    games::SeatOutcome& read = outcome.seats.emplace_back();
    seat.at("measures").get_to(read.measures);
    seat.at("rank").get_to(read.rank);
    seat.at("solution").get_to(read.solution);
    seat.at("part").get_to(read.part);
    seat.at("too_fast").get_to(read.too_fast);
  }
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

void append_entries(std::string& log, const std::string& entries) {
  log.append(log.empty() || entries.empty() ? "" : ",").append(entries);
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
    append_entries(is_stored ? overlap : rest.log, piece.log);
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

}  // namespace

std::string write_unstored(const Unstored& unstored) {
  Json json = {{"epoch", unstored.epoch},
               {"stopped_at", to_unix_ms(current_moment())},
               {"headers", Json::array()},
               {"progress", Json::array()}};
  for (const Header& header : unstored.batch.headers) json["headers"].push_back(describe(header));
  for (const Progress& progress : unstored.batch.progress) json["progress"].push_back(describe(progress));
  return dump(json);
}

Unstored read_unstored(std::string_view text) {
  const Json json = Json::parse(text);
  Unstored unstored{.epoch = json.at("epoch")};
  for (const Json& header : json.at("headers")) unstored.batch.headers.push_back(read_header(header));
  for (const Json& progress : json.at("progress")) {
    unstored.batch.progress.emplace_back(read_progress(progress)).stopped_at = from_unix_ms(json.at("stopped_at"));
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
