#include "matches/log/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "games/registry.hpp"
#include "games/round.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/replays.hpp"
#include "support/crypto.hpp"

namespace tickhall::matches {
namespace {

constexpr int replay_format = 1;
constexpr std::string_view end_of_file = "]}";

[[noreturn]] void refuse(const Message& why) {
  throw Refusal(errors::bad_request, why);
}

/// Only being a house bot matters to the rules.
PlayerKind kind_of(const Fields& seat) {
  const bool house = seat.has("player") && seat.object("player").has("house") && seat.object("player").flag("house");
  return house ? PlayerKind::house : PlayerKind::account;
}

Header read_header(const Fields& replay) {
  if (const std::int64_t format = replay.integer("format", 1); format != replay_format) {
    refuse(messages::format_too_new({.format = format}));
  }
  Header header{.game = replay.text("game"),
                .variant = replay.text("variant"),
                .rules = static_cast<int>(replay.integer("rules", 1, std::numeric_limits<int>::max())),
                .setup = replay.object("setup").dump()};
  for (const Fields& seat : replay.objects("seats")) header.players.push_back({.kind = kind_of(seat)});
  header.seats = header.players.size();
  const bool house_run = is_solo(header) && is_house_bot(header.players.front());
  header.purpose = house_run ? games::Purpose::house_run : games::purpose_of_variant(header.variant);
  if (!from_hex(replay.text("seed"), header.seed)) refuse(messages::bad_seed());
  return header;
}

/// A setup's "about" is only for show, and a later release may improve it.
Json decisive_part_of(const std::string& setup) {
  Json decisive = read_json(setup);
  decisive.erase("about");
  return decisive;
}

/// Otherwise a score from an easier setup would pass for one of the variant that the file names.
void check_setup(const Header& header) {
  const games::Game& game = games::game_of(header.game);
  bool fits = true;  // Of a level that an operator installed, only that server knows.
  if (games::is_own_variant_id(header.variant)) {
    fits = games::own_variant_id(header.setup) == header.variant;
  } else if (needs_no_library(game, header.variant)) {
    const auto is_setup_of = [&](const std::string& variant) {
      return decisive_part_of(games::variant_of(game, variant).setup) == decisive_part_of(header.setup);
    };
    fits = is_setup_of(header.variant) || (is_daily(header) && std::ranges::any_of(game.daily_rotation, is_setup_of));
  }
  if (!fits) refuse(messages::setup_not_of_variant({.variant = header.variant}));
}

/// The reason that a replay, or a seat of it, gives.
std::optional<Unranked> stated_reason(const Fields& fields) {
  return fields.has("unranked") ? unranked_named(fields.text("unranked")) : std::nullopt;
}

/// Only the seats that the file marks as too fast, since a server spares bots and may be running with --any-pace.
void put_too_fast_seats_last(const Fields& replay, games::Outcome& outcome) {
  std::vector<std::pair<bool, std::int64_t>> keys;
  for (const Fields& seat : replay.objects("seats")) {
    const games::SeatOutcome& proven = outcome.seats.at(keys.size());
    const bool for_pace = stated_reason(seat.has("unranked") ? seat : replay) == Unranked::pace;
    keys.emplace_back(for_pace && proven.too_fast, proven.rank);
  }
  if (std::ranges::none_of(keys, &std::pair<bool, std::int64_t>::first)) return;
  const std::vector<std::int64_t> places = games::places_by(keys);
  for (SeatIndex seat = 0; seat < places.size(); ++seat) outcome.seats[seat].rank = places[seat];
}

void check_claims(const Fields& replay, const games::Outcome& outcome) {
  const std::vector<Fields> seats = replay.objects("seats");
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    const std::string stated = seats[seat].object("measures").dump();
    const std::string proven = dump_measures(outcome.seats.at(seat).measures);
    if (stated != proven) refuse(messages::other_measures({.seat = seat, .stated = stated, .proven = proven}));
    const std::int64_t rank = outcome.seats[seat].rank;
    if (seats[seat].has("rank") && seats[seat].integer("rank") != rank) {
      refuse(messages::other_place({.seat = seat, .stated = seats[seat].integer("rank"), .proven = rank}));
    }
  }
  if (!replay.has("ranked")) return;
  if (replay.flag("ranked") && outcome.unranked) refuse(messages::log_is_unranked());
  // A server has reasons that no log shows, such as what it had shown the player, and then names its reason.
  if (!replay.flag("ranked") && !outcome.unranked && !replay.has("unranked")) refuse(messages::log_is_ranked());
}

Proof prove(const Fields& replay, std::string_view secret, const std::function<void(Timeline&)>& play_log) {
  Header header = read_header(replay);
  header.secret = secret;
  check_setup(header);
  Timeline timeline(header);
  play_log(timeline);
  while (const std::optional<Tick> wake = timeline.next_wake()) timeline.advance_to(*wake);
  if (!timeline.simulation().over()) refuse(messages::log_ends_early());
  games::Outcome outcome = timeline.outcome();
  put_too_fast_seats_last(replay, outcome);
  check_claims(replay, outcome);
  if (!outcome.unranked) outcome.unranked = stated_reason(replay);
  Proof proof{header.game, header.variant, outcome};
  for (const Fields& seat : replay.objects("seats")) proof.unranked_seats.push_back(stated_reason(seat));
  return proof;
}

/// Up to the first entry of its log.
std::string start_of_file(const Header& header, const Result& result) {
  Json seats = Json::array();
  for (const SeatResult& seat : result.seats) {
    seats.push_back({{"player", seat.player}, {"measures", seat.measures}, {"rank", seat.rank}});
    if (seat.unranked) seats.back()["unranked"] = *seat.unranked;
  }
  return fmt::format(R"({{"format":{},"game":{},"variant":{},"rules":{},"setup":{},"seed":"{}",{},"seats":{},"log":[)",
                     replay_format, dump(header.game), dump(header.variant), header.rules, header.setup,
                     to_hex(header.seed), write_ranking(result), dump(seats));
}

}  // namespace

std::string write_ranking(const Result& result) {
  if (!result.unranked) return R"("ranked":true)";
  return fmt::format(R"("ranked":false,"unranked":"{}")", name_of(*result.unranked));
}

std::string write_replay(const Header& header, std::string_view log, const Result& result) {
  return start_of_file(header, result).append(log).append(end_of_file);
}

ReplayWriter::ReplayWriter(const Header& header, const Result& result, LogSource log)
    : log_(std::move(log)), file_(start_of_file(header, result)) {
  if (games::game_of(header.game).spoilers) withheld_.emplace(header);
}

std::optional<std::string> ReplayWriter::write(Clock::time_point deadline) {
  while (log_.peek() != nullptr) {
    file_.append(log_.place().entries == 0 ? "" : ",").append(log_.text());
    if (withheld_) withheld_->follow(*log_.peek(), file_);
    log_.pop();
    if (Clock::now() >= deadline) return std::nullopt;
  }
  if (withheld_) withheld_->finish(file_);
  return std::move(file_.append(end_of_file));
}

Proof verify_replay(std::string_view text) {
  // It is read twice, because its log may come before what the match starts from.
  return prove(Fields::parse_in_parts(text, "log", [](const Fields&) {}), "", [text](Timeline& timeline) {
    std::int64_t number = 0;
    Fields::parse_in_parts(text, "log", [&](const Fields& entry) {
      timeline.replay(read_entry(entry, ++number), Timeline::Verdicts::judge_again);
    });
  });
}

void verify_match(const Header& header, LogReader& log, const Result& result) {
  prove(Fields::parse(write_replay(header, "", result)), header.secret,
        [&log](Timeline& timeline) { timeline.replay(log, Timeline::Verdicts::judge_again); });
}

}  // namespace tickhall::matches
