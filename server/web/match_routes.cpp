#include <fmt/core.h>

#include "archive/daily.hpp"
#include "games/registry.hpp"
#include "library/solutions.hpp"
#include "matches/log/playback.hpp"
#include "matches/log/replay.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

constexpr std::size_t longest_live_list = 100;

Json describe(const matches::LiveMatch& match) {
  Json measures = Json::array();
  for (const games::SeatOutcome& seat : match.outcome.seats) measures.push_back(seat.measures);
  return {{"id", match.id},           {"game", match.game},   {"variant", match.variant},
          {"players", match.players}, {"measures", measures}, {"spectators", match.spectators}};
}

Json describe(const archive::UnfinishedMatch& match) {
  Json json = {{"id", match.id}, {"game", match.game}, {"variant", match.variant}, {"seats", match.seats}};
  if (!match.played) json["untouched"] = true;
  return json;
}

Response list_of(const char* name, const auto& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(describe(item));
  return json_response(200, {{name, list}});
}

Response list_live_matches(Site& site, const Request& request) {
  if (query(request, "state").value_or("live") != "live") {
    throw Refusal(errors::bad_request, "\"state\" can only be live.");
  }
  matches::LiveQuery wanted{.limit = longest_live_list};
  if (const std::optional<std::string> game = query(request, "game")) wanted.game = games::game_of(*game).id;
  if (const std::optional<std::string> order = query(request, "order")) {
    if (order != "best" || wanted.game.empty()) {
      throw Refusal(errors::bad_request, R"("order" can only be best, and needs a "game".)");
    }
    wanted.order = matches::LiveQuery::Order::best;
  }
  return list_of("matches", live_matches(site, wanted));
}

Response list_own_matches(Site& site, const Request& request) {
  return list_of("matches", site.archive.unfinished_matches_of(login_of(request, site.players).player.id));
}

void check_may_see_replay(Site& site, const Request& request, const matches::Header& match) {
  const std::optional<accounts::Login> login = login_if_any(request, site.players);
  games::ViewerFacts viewer{.seated = login && std::ranges::count(match.players, login->player.id, &Player::id) > 0};
  games::MatchFacts facts = facts_of(match);
  site.database.read([&](storage::Connection& sql) {
    viewer.solved_its_level = login && library::has_solved(sql, {login->player.id, match.game, match.records});
    facts.day_closed = is_daily(match) && archive::has_closed(sql, match, current_moment());
  });
  if (may_see(viewer, facts, games::MatchPart::replay)) return;
  throw Refusal(errors::spoiler, is_daily(match) ? "The replays of a daily challenge open when its day closes."
                                                 : "This replay opens once you have solved its level.");
}

matches::StoredMatch finished_match(Site& site, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  std::optional<matches::StoredMatch> match = site.archive.find(id);
  if (!match) throw unknown_match(id);
  check_may_see_replay(site, request, match->header);
  if (!match->result) throw Refusal(errors::match_not_over, "A match has a replay once it is over.");
  return std::move(*match);
}

Response show_replay(Site& site, const Request& request) {
  const matches::StoredMatch match = finished_match(site, request);
  return json_text_response(200,
                            matches::write_replay(match.header, site.archive.log_of(match.header.id), *match.result));
}

Response show_frames(Site& site, const Request& request) {
  const std::int64_t first = integer_query(request, "from", 0, largest_integer).value_or(0);
  const matches::StoredMatch match = finished_match(site, request);
  const matches::Header& header = match.header;
  const matches::FramePage page = matches::play_back(header, site.archive.log_of(header.id), first);
  if (first >= page.count) {
    throw Refusal(errors::bad_request, fmt::format("\"from\" must be 0 to {} in this match.", page.count - 1));
  }
  std::vector<SeatResult> seats = match.result->seats;
  for (SeatResult& seat : seats) seat.rating.reset();
  return json_text_response(
      200, fmt::format(R"({{"game":{},"variant":{},"setup":{},"ranked":{},"seats":{},"count":{},"ticks":{},)"
                       R"("from":{},"frames":[{}]}})",
                       dump(header.game), dump(header.variant), header.setup, match.result->ranked, dump(seats),
                       page.count, page.ticks, first, page.frames));
}

}  // namespace

std::vector<Route> match_routes() {
  return {
      {"GET", "/matches", &Pools::inquiries, list_live_matches},
      {"GET", "/matches/{id}/replay", &Pools::replays, show_replay, &AddressLimits::replays},
      {"GET", "/matches/{id}/frames", &Pools::replays, show_frames, &AddressLimits::replays},
      {"GET", "/me/matches", &Pools::reads, list_own_matches},
  };
}

}  // namespace tickhall::web
