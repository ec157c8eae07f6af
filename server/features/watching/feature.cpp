#include <fmt/core.h>

#include "features/accounts/credentials.hpp"
#include "features/daily/tries.hpp"
#include "features/library/solutions.hpp"
#include "features/watching/feature.hpp"
#include "games/registry.hpp"
#include "matches/log/playback.hpp"
#include "matches/log/replay.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/replays.hpp"

namespace tickhall::watching {
namespace {

using namespace http;

constexpr std::size_t longest_live_list = 100;

Json describe(const matches::LiveMatch& match) {
  Json measures = Json::array();
  for (const games::SeatOutcome& seat : match.outcome.seats) measures.push_back(seat.measures);
  return {{"id", match.id},           {"game", match.game},   {"variant", match.variant},
          {"players", match.players}, {"measures", measures}, {"spectators", match.spectators}};
}

Response list_live_matches(Watching& feature, const Request& request) {
  if (query(request, "state").value_or("live") != "live") {
    throw Refusal(errors::bad_request, messages::bad_state());
  }
  matches::LiveQuery wanted{.limit = longest_live_list};
  if (const std::optional<std::string> game = query(request, "game")) wanted.game = games::game_of(*game).id;
  if (const std::optional<std::string> order = query(request, "order")) {
    if (order != "best" || wanted.game.empty()) {
      throw Refusal(errors::bad_request, messages::bad_order());
    }
    wanted.order = matches::LiveQuery::Order::best;
  }
  Json list = Json::array();
  for (const matches::LiveMatch& match : feature.live_matches(wanted)) list.push_back(describe(match));
  return json_response(200, {{"matches", list}});
}

void check_may_see_replay(Watching& feature, const Request& request, const matches::Header& match) {
  const std::optional<Login> login = login_if_any(request, feature.players);
  games::ViewerFacts viewer{.seated = login && std::ranges::count(match.players, login->player.id, &Player::id) > 0};
  games::MatchFacts facts = facts_of(match);
  feature.database.read([&](storage::Connection& sql) {
    viewer.solved_its_level = login && library::has_solved(sql, {login->player.id, match.game, match.records});
    facts.day_closed = is_daily(match) && daily::has_closed(sql, match, current_moment());
  });
  if (may_see(viewer, facts, games::MatchPart::replay)) return;
  throw Refusal(errors::spoiler, is_daily(match) ? messages::daily_replay_hidden() : messages::level_replay_hidden());
}

matches::StoredMatch finished_match(Watching& feature, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  std::optional<matches::StoredMatch> match = feature.archive.find(id);
  if (!match) throw unknown_match(id);
  check_may_see_replay(feature, request, match->header);
  if (!match->result) throw Refusal(errors::match_not_over, messages::replay_not_ready());
  return std::move(*match);
}

Response show_replay(Watching& feature, const Request& request) {
  const matches::StoredMatch match = finished_match(feature, request);
  return json_text_response(
      200, matches::write_replay(match.header, feature.archive.log_of(match.header.id), *match.result));
}

Response show_frames(Watching& feature, const Request& request) {
  const std::int64_t first = integer_query(request, "from", 0, largest_integer).value_or(0);
  const matches::StoredMatch match = finished_match(feature, request);
  const matches::Header& header = match.header;
  const matches::FramePage page = matches::play_back(header, feature.archive.log_of(header.id), first);
  if (first >= page.count) {
    throw Refusal(errors::bad_request, messages::frame_out_of_range({.most = page.count - 1}));
  }
  std::vector<SeatResult> seats = match.result->seats;
  for (SeatResult& seat : seats) seat.rating.reset();
  return json_text_response(
      200, fmt::format(R"({{"game":{},"variant":{},"setup":{},"ranked":{},"seats":{},"count":{},"ticks":{},)"
                       R"("from":{},"frames":[{}]}})",
                       dump(header.game), dump(header.variant), header.setup, !match.result->unranked, dump(seats),
                       page.count, page.ticks, first, page.frames));
}

}  // namespace

std::vector<Route> Watching::routes() {
  return {
      {"GET", "/matches", Pool::inquiries, with(*this, list_live_matches)},
      {"GET", "/matches/{id}/replay", Pool::replays, with(*this, show_replay), &replays},
      {"GET", "/matches/{id}/frames", Pool::replays, with(*this, show_frames), &replays},
  };
}

}  // namespace tickhall::watching
