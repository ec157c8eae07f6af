#include "features/stakes/feature.hpp"

#include <algorithm>

#include "features/accounts/credentials.hpp"
#include "features/leaderboards/ranking.hpp"
#include "features/profiles/profile.hpp"
#include "games/registry.hpp"
#include "http/turns.hpp"
#include "protocol/json.hpp"

namespace tickhall::stakes {
namespace {

using namespace http;
using storage::Connection;

Player followed_player(Stakes& feature, const Request& request) {
  const PlayerId viewer = viewer_of(request, feature.players);
  return feature.database.read(
      [&](Connection& sql) { return profiles::public_player_of(sql, request.parameters.at(0), viewer); });
}

/// The newest of the player's matches that the live list would have.
std::string read_now_playing(Stakes& feature, const Player& player) {
  matches::LiveQuery query;
  for (archive::UnfinishedMatch& match : feature.archive.unfinished_matches_of(player.id)) {
    query.among.push_back(std::move(match.id));
  }
  query.limit = query.among.size();
  Json body = {{"player", player}, {"match", nullptr}};
  if (query.among.empty()) return dump(body);
  const std::vector<matches::LiveMatch> live = feature.live_matches(query);
  const auto age = [&](const matches::LiveMatch& match) { return std::ranges::find(query.among, match.id); };
  if (const auto newest = std::ranges::min_element(live, {}, age); newest != live.end()) {
    body["match"] = {{"id", newest->id}, {"game", newest->game}, {"variant", newest->variant}};
  }
  return dump(body);
}

Response show_now_playing(Stakes& feature, const Request& request) {
  const Player player = followed_player(feature, request);
  return json_text_response(200,
                            *feature.now_playing.get(player.id, 0, [&] { return read_now_playing(feature, player); }));
}

Json best_before(Stakes& feature, const games::Game& game, const matches::Header& header) {
  const std::string key = leaderboards::leaderboard_key(game.id, header.records, game.leaderboards.front());
  const auto best = feature.database.read(
      [&](Connection& sql) { return leaderboards::entry_of(sql, key, "all", header.players.at(0).id); });
  return best ? Json(best->measures) : Json();
}

ScoreCurve::Source curve_source(Stakes& feature, const MatchId& id) {
  std::optional<matches::StoredMatch> match = feature.archive.find(id);
  if (!match) throw unknown_match(id);
  const matches::Header& header = match->header;
  const games::Game& game = games::game_of(header.game);
  const bool has_score = is_solo(header) && game.measures.front().best == games::Best::high;
  if (!has_score || !may_see({}, facts_of(header), games::MatchPart::replay)) {
    throw Refusal(errors::not_found, messages::no_score_curve());
  }
  if (match->result) return {header, stored_log(feature.archive, id), std::nullopt, "null"};
  const archive::BufferedProgress tail = feature.tail_of(id).value_or(archive::BufferedProgress());
  const auto log = [&feature, id, tail](std::int64_t after) { return feature.archive.log_with_tail(id, after, tail); };
  return {header, log, std::max(match->tick, tail.tick), dump(best_before(feature, game, header))};
}

std::shared_ptr<ScoreCurve> shared_curve(Stakes& feature, const MatchId& id) {
  constexpr std::size_t most_curves = 128;
  const std::scoped_lock lock(feature.curves_mutex);
  if (feature.curves.size() >= most_curves && !feature.curves.contains(id)) feature.curves.clear();
  std::shared_ptr<ScoreCurve>& curve = feature.curves[id];
  if (!curve) curve = std::make_shared<ScoreCurve>();
  return curve;
}

Response show_scores(Stakes& feature, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  const auto open = [&feature, &request, id] {
    Attempt(request).count(feature.curve_limit);
    return curve_source(feature, id);
  };
  return in_turns([curve = shared_curve(feature, id), open](Clock::time_point deadline) -> std::optional<Response> {
    std::optional<std::string> body = curve->work(deadline, open);
    return body ? std::optional(json_text_response(200, std::move(*body))) : std::nullopt;
  });
}

}  // namespace

std::vector<Route> Stakes::routes() {
  return {
      {"GET", "/matches/{id}/scores", Pool::reads, with(*this, show_scores)},
      {"GET", "/players/{id}/live", Pool::inquiries, with(*this, show_now_playing)},
  };
}

std::vector<sockets::TopicKind> Stakes::topics() {
  const auto read = [this](const Request& request) {
    return sockets::Snapshot{.body = read_now_playing(*this, followed_player(*this, request))};
  };
  return {{"/players/{id}/live", read, std::chrono::seconds(1)}};
}

}  // namespace tickhall::stakes
