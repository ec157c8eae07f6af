#include "fuzz/conversation.hpp"

#include <algorithm>

#include "fuzz/target.hpp"
#include "games/registry.hpp"
#include "matches/log/replay.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/server_message.hpp"

namespace tickhall::fuzz {
namespace {

using games::Event;

// These keep each input quick.
constexpr Tick longest_wait = 200;
constexpr int most_jobs = 3;

matches::Header header_for(const protocol::Start& start) {
  const games::Game& game = games::game_of(start.game);
  const games::Variant& variant = games::variant_of(game, start.daily ? games::daily_id : start.variant);
  matches::Header header =
      matches::new_header("match", game, variant, start.seats, games::purpose_of_variant(variant.id));
  header.seed = {};
  header.waiting = false;
  header.players.assign(start.seats, {"id", "Name"});
  return header;
}

class Table {
 public:
  explicit Table(const protocol::Start& start) : header_(header_for(start)), timeline_(header_) {}

  void take(const protocol::ToMatch& message) {
    const SeatIndex seat = message.match.size() % header_.seats;
    std::visit([&](const auto& command) { take(seat, command); }, message.command);
    if (game().job_wanted() != games::no_job && !game().over() && jobs_++ < most_jobs) {
      timeline_.answer(Fields::parse(game().job().work({})));
    }
    timeline_.advance_to(timeline_.tick() + 1);
  }

  Recording finish() {
    require_json(game().state());
    for (SeatIndex seat = 0; seat < header_.seats; ++seat) timeline_.apply_event(seat, Event::resigned);
    while (const std::optional<Tick> wake = timeline_.next_wake()) timeline_.advance_to(*wake);
    require(game().over(), "a match ends once all have resigned");

    const games::Outcome outcome = timeline_.outcome();
    Result result{.unranked = outcome.unranked};
    for (const auto& seat : outcome.seats) result.seats.push_back({header_.players[0], seat.measures, seat.rank});
    const matches::Progress whole{header_.id, timeline_.tick(), timeline_.take_log(), timeline_.entries(), outcome};
    return {matches::write_replay(header_, whole.log, result), outcome, {{header_}, {whole}}};
  }

 private:
  void take(SeatIndex seat, const protocol::Input& input) {
    timeline_.advance_to(std::min(input.tick, timeline_.tick() + longest_wait));
    const std::string before = game().state();
    const std::int64_t entries = timeline_.entries();
    try {
      timeline_.apply(seat, timeline_.acks().at(seat) + 1, input.action);
    } catch (const Refusal& refusal) {
      require_sendable(refusal);
    }
    if (timeline_.entries() == entries) require(game().state() == before, "what is not logged changes nothing");
  }

  void take(SeatIndex seat, const protocol::Resign& /*resign*/) { timeline_.apply_event(seat, Event::resigned); }
  void take(SeatIndex seat, const protocol::Leave& /*leave*/) { timeline_.apply_event(seat, Event::left); }
  void take(SeatIndex seat, const protocol::Join& /*join*/) { timeline_.apply_event(seat, Event::returned); }
  // These two stand for what no message can say.
  void take(SeatIndex seat, const protocol::Watch& /*watch*/) { timeline_.apply_event(seat, Event::dropped); }
  void take(SeatIndex seat, const protocol::Begin& /*begin*/) { timeline_.apply_event(seat, Event::restarted); }
  void take(SeatIndex /*seat*/, const auto& /*other*/) const { require_json(game().moves()); }

  [[nodiscard]] const games::Simulation& game() const { return timeline_.simulation(); }

  matches::Header header_;
  matches::Timeline timeline_;
  int jobs_ = 0;
};

std::optional<protocol::ClientMessage> parse(std::string_view line) {
  protocol::Subject subject;
  try {
    return protocol::parse_client_message(line, subject);
  } catch (const Refusal& refusal) {
    require_json(*protocol::encode(refusal, subject));
    return std::nullopt;
  }
}

}  // namespace

std::optional<Recording> record(std::string_view lines) {
  std::optional<Table> table;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    const std::optional<protocol::ClientMessage> message = parse(line);
    if (!message) continue;
    if (const auto* ping = std::get_if<protocol::Ping>(&*message)) require_json(*protocol::encode_pong(*ping));
    if (const auto* start = std::get_if<protocol::Start>(&*message); start != nullptr && !table) {
      table = unless_refused([&] { return Table(*start); });
    }
    if (const auto* to_match = std::get_if<protocol::ToMatch>(&*message); to_match != nullptr && table) {
      table->take(*to_match);
    }
  }
  return table ? std::optional(table->finish()) : std::nullopt;
}

}  // namespace tickhall::fuzz
