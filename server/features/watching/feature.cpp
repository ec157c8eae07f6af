#include <fmt/format.h>

#include <new>

#include "features/accounts/credentials.hpp"
#include "features/door/visitors.hpp"
#include "features/groups/insiders.hpp"
#include "features/shown/replays.hpp"
#include "features/shown/seals.hpp"
#include "features/watching/feature.hpp"
#include "games/registry.hpp"
#include "http/compression.hpp"
#include "http/turns.hpp"
#include "matches/log/frame_page.hpp"
#include "matches/log/replay.hpp"
#include "matches/play/match.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/replays.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::watching {
namespace {

using namespace http;

constexpr std::size_t longest_live_list = 100;

Json describe(const matches::LiveMatch& match) {
  Json measures = Json::array();
  for (const games::SeatOutcome& seat : match.outcome.seats) measures.push_back(seat.measures);
  Json row = {{"id", match.id},           {"game", match.game},   {"variant", match.variant},
              {"players", match.players}, {"measures", measures}, {"spectators", match.spectators}};
  row["people"] = match.people;
  if (match.resting) row["resting"] = true;
  if (match.taken > match.players.size()) row["taken"] = match.taken;
  return row;
}

std::string live_list_body(Watching& feature, const Request& request) {
  const std::string state = query(request, "state").value_or("live");
  if (state != "live" && state != "waiting") throw Refusal(errors::bad_request, messages::bad_state());
  matches::LiveQuery wanted{.limit = longest_live_list, .waiting = state == "waiting"};
  if (const std::optional<std::string> game = query(request, "game")) wanted.game = games::game_of(*game).id;
  if (const std::optional<std::string> order = query(request, "order")) {
    if (order != "best" || wanted.game.empty()) {
      throw Refusal(errors::bad_request, messages::bad_order());
    }
    wanted.order = matches::LiveQuery::Order::best;
  }
  const auto limit =
      static_cast<std::size_t>(integer_query(request, "limit", 1, longest_live_list).value_or(longest_live_list));
  const std::string question = fmt::format("{} {} {}", state, wanted.game, static_cast<int>(wanted.order));
  const auto rows = feature.live_rows.get(question, 0, [&] {
    std::vector<std::string> described;
    for (const matches::LiveMatch& match : feature.live_matches(wanted)) described.push_back(dump(describe(match)));
    return described;
  });
  return fmt::format(R"({{"matches":[{}]}})", fmt::join(std::span(*rows).first(std::min(limit, rows->size())), ","));
}

Response list_live_matches(Watching& feature, const Request& request) {
  return json_text_response(200, live_list_body(feature, request));
}

matches::StoredMatch finished_match(Watching& feature, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  std::optional<matches::StoredMatch> match = feature.archive.find(id);
  if (!match) throw unknown_match(id);
  const std::optional<Login> login = login_if_any(request, feature.players);
  const PlayerId viewer = login ? login->player.id : "";
  shown::open_match(feature.database, match->header, viewer, games::MatchPart::replay);
  if (!match->result) throw Refusal(errors::match_not_over, messages::replay_not_ready());
  const auto is_insider = [&](storage::Connection& sql) { return groups::is_insider(sql, match->header, viewer); };
  if (has_unlisted(match->header) && !feature.database.read(is_insider) &&
      !door::is_from_projector(request, feature.database)) {
    match->result = for_outsiders(std::move(*match->result));
  }
  return std::move(*match);
}

Response show_replay(Watching& feature, const Request& request) {
  const matches::StoredMatch match = finished_match(feature, request);
  matches::ReplayWriter writer(match.header, *match.result, stored_log(feature.archive, match.header.id));
  shown::note_replay(feature.database, feature.players, request, *match.result);
  return in_turns(
      [&request, writer = std::move(writer)](Clock::time_point deadline) mutable -> std::optional<Response> {
        std::optional<std::string> file = writer.write(deadline);
        if (!file) return std::nullopt;
        return compressed(request, json_text_response(200, std::move(*file)));
      });
}

ReplayCache::Replay open_replay(Watching& feature, const Request& request, const matches::Header& header) {
  if (ReplayCache::Replay replay = feature.open_replays.find(header.id)) return replay;
  Attempt(request).count(feature.replays);
  auto replay = std::make_shared<matches::OpenReplay>(header, stored_log(feature.archive, header.id));
  feature.open_replays.add(header.id, replay);
  return replay;
}

bool fill(matches::FramePage& page, Clock::time_point deadline, ReplayCache& cache) {
  try {
    const bool whole = page.fill(deadline);
    cache.trim();
    return whole;
  } catch (const std::bad_alloc&) {
    cache.trim(0);
    throw;
  }
}

Response describe_page(const matches::StoredMatch& match, std::int64_t first, const matches::FramePage& page) {
  const matches::Header& header = match.header;
  std::vector<SeatResult> seats;
  if (first == 0 || !is_large(header)) seats = match.result->seats;
  for (SeatResult& seat : seats) seat.rating.reset();
  return json_text_response(
      200, fmt::format(R"({{"game":{},"variant":{},"setup":{},{},"seats":{},"count":{},"ticks":{},)"
                       R"("from":{},"frames":[{}]}})",
                       dump(header.game), dump(header.variant), header.setup, matches::write_ranking(*match.result),
                       dump(seats), page.replay().frames(), page.replay().ticks(), first, page.frames()));
}

Response show_frames(Watching& feature, const Request& request) {
  const std::int64_t first = integer_query(request, "from", 0, largest_integer).value_or(0);
  const games::Viewpoint seat = integer_query(request, "seat", 0, largest_integer);
  const matches::StoredMatch match = finished_match(feature, request);
  matches::check_seat_exists(match.header, seat);
  const auto page = std::make_shared<matches::FramePage>(open_replay(feature, request, match.header), first, seat);
  return in_turns([&feature, &request, match, first, page](Clock::time_point deadline) -> std::optional<Response> {
    if (!fill(*page, deadline, feature.open_replays)) return std::nullopt;
    shown::note_replay(feature.database, feature.players, request, *match.result);
    return compressed(request, describe_page(match, first, *page));
  });
}

}  // namespace

std::vector<sockets::TopicKind> Watching::topics() {
  const auto read = [this](const Request& request) {
    return sockets::Snapshot{.body = live_list_body(*this, request)};
  };
  return {{"/matches", read, std::chrono::seconds(2)}};
}

std::vector<Route> Watching::routes() {
  return {
      {"GET", "/matches", Pool::inquiries, with(*this, list_live_matches)},
      {"GET", "/matches/{id}/replay", Pool::replays, with(*this, show_replay), &replays},
      {"GET", "/matches/{id}/frames", Pool::replays, with(*this, show_frames), &pages},
  };
}

}  // namespace tickhall::watching
