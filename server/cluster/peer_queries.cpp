#include "cluster/peer_queries.hpp"

#include <pthread.h>

#include "cluster/peers.hpp"
#include "protocol/json.hpp"
#include "support/log.hpp"

namespace tickhall::cluster {
namespace {

using matches::LiveMatch;

Json pack_players(const std::vector<Player>& players) {
  Json packed = Json::array();
  for (const Player& player : players) packed.push_back(pack(player));
  return packed;
}

std::vector<Player> unpack_players(const Json& packed) {
  std::vector<Player> players;
  for (const Json& player : packed) players.push_back(unpack_player(player));
  return players;
}

Json pack_row(const LiveMatch& row) {
  Json measures = Json::array();
  for (const games::SeatOutcome& seat : row.outcome.seats) measures.push_back(seat.measures);
  return {row.id,         row.game, row.variant, row.place,  pack_players(row.players),
          row.spectators, measures, row.taken,   row.people, row.resting};
}

LiveMatch unpack_row(const Json& packed) {
  LiveMatch row{packed.at(3), packed.at(0), packed.at(1), packed.at(2), unpack_players(packed.at(4)), packed.at(5)};
  for (const Json& measures : packed.at(6)) row.outcome.seats.push_back({measures.get<Measures>()});
  row.taken = packed.at(7);
  row.people = packed.at(8);
  row.resting = packed.at(9);
  return row;
}

}  // namespace

PeerQueries::PeerQueries(Bus& bus, std::string installation, Epoch self, Answers answers)
    : bus_(&bus),
      installation_(std::move(installation)),
      answers_(std::move(answers)),
      inbox_(bus.subscribe(subject(self))),
      thread_(std::bind_front(&PeerQueries::keep_answering, this)) {}

std::vector<LiveMatch> PeerQueries::live_matches(Epoch server, const matches::LiveQuery& query) {
  std::vector<LiveMatch> rows;
  for (const Json& row :
       ask(server, {"live", query.game, query.order, query.limit, query.among, query.waiting, query.for_admin})) {
    rows.push_back(unpack_row(row));
  }
  return rows;
}

std::optional<bool> PeerQueries::runs(Epoch server, const MatchId& match) {
  const Json answer = ask(server, Json::array({"runs", match}));
  return answer.is_null() ? std::nullopt : std::optional(answer == true);
}

std::optional<archive::BufferedProgress> PeerQueries::tail_of(Epoch server, const MatchId& match) {
  const Json answer = ask(server, Json::array({"tail", match}));
  if (answer.is_null()) return std::nullopt;
  return archive::BufferedProgress{.tick = answer.at(0), .log = answer.at(1), .entries = answer.at(2)};
}

std::string PeerQueries::subject(Epoch server) const {
  return subject_of(installation_, server) + ".inquiries";
}

Json PeerQueries::ask(Epoch server, const Json& question) {
  const auto answer = bus_->ask(subject(server), to_bytes(question), std::chrono::milliseconds(500));
  return answer ? Json::from_msgpack(*answer) : Json();
}

Json PeerQueries::answer(const Json& question) const {
  const std::string kind = question.at(0);
  if (kind == "runs") return answers_.runs(question.at(1));
  if (kind == "tail") {
    const std::optional<archive::BufferedProgress> tail = answers_.tail_of(question.at(1));
    return tail ? Json::array({tail->tick, tail->log, tail->entries}) : Json();
  }
  if (kind != "live") return nullptr;
  Json rows = Json::array();
  for (const LiveMatch& row : answers_.live_matches(
           {question.at(1), question.at(2), question.at(3), question.at(4), question.at(5), question.at(6)})) {
    rows.push_back(pack_row(row));
  }
  return rows;
}

void PeerQueries::keep_answering(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "inquiries");
  while (!stop.stop_requested()) {
    inbox_->take(std::chrono::milliseconds(50), [this](std::string_view question) {
      try {
        return to_bytes(answer(Json::from_msgpack(question)));
      } catch (const std::exception& error) {
        log::warning("Another server's question could not be answered.", {{"why", error.what()}});
        return to_bytes(nullptr);
      }
    });
  }
}

}  // namespace tickhall::cluster
