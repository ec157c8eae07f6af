#include "matches/log/timeline.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "games/race.hpp"
#include "games/registry.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/matches.hpp"
#include "protocol/messages/replays.hpp"

namespace tickhall::matches {
namespace {

using games::Event;

constexpr std::array<std::string_view, 6> event_names{"dropped", "resigned", "restarted", "returned", "left", "lost"};
constexpr std::string_view job_failed_event = "failed";

std::int64_t in_range(std::string_view field, std::int64_t value, std::int64_t least,
                      std::int64_t most = largest_integer) {
  if (value >= least && value <= most) return value;
  throw Refusal(errors::bad_request, messages::field_out_of_range({.field = field, .least = least, .most = most}));
}

}  // namespace

std::unique_ptr<games::Simulation> start_simulation(const Header& header, const games::Seed& seed) {
  const games::Game& game = games::game_of(header.game);
  if (header.rules > game.rules) {
    throw Refusal(errors::bad_request, messages::rules_too_new({.version = header.rules, .game = game.id}));
  }
  check_seats(game, header);
  games::StartConditions conditions{.rules = header.rules,
                                    .setup = Fields::parse(header.setup),
                                    .seed = seed,
                                    .seats = {},
                                    .contest = is_daily(header) ? games::Contest::daily : games::Contest::none,
                                    .secret = header.secret};
  std::ranges::transform(header.players, std::back_inserter(conditions.seats), &Player::kind);
  return is_race(game, header) ? games::start_race(game, conditions) : game.start(conditions);
}

Timeline::Timeline(const Header& header, std::vector<std::int64_t> acks)
    : simulation_(start_simulation(header, header.seed)),
      acks_(std::move(acks)),
      solo_(is_solo(header)),
      house_run_(is_house_run(header)) {
  acks_.resize(header.players.size());
  if (!solo_ && header.rules > 1) shares_.resize(header.players.size());
}

games::Outcome Timeline::outcome() const {
  games::Outcome outcome = simulation_->outcome();
  if (house_run_) outcome.unranked = Unranked::house;
  return outcome;
}

std::optional<Tick> Timeline::next_wake() const {
  return simulation_->over() ? std::nullopt : simulation_->next_wake(tick_);
}

games::Change Timeline::advance_to(Tick tick) {
  games::Change change = games::Change::none;
  while (tick_ < tick) {
    const std::optional<Tick> wake = next_wake();
    tick_ = std::min(wake.value_or(tick), tick);
    if (wake == tick_) change = std::max(change, simulation_->step(tick_));
    if (const Tick calm = tick_ < tick ? simulation_->step_calmly(tick - tick_) : 0; calm > 0) {
      tick_ += calm;
      change = std::max(change, games::Change::foreseeable);
    }
  }
  return change;
}

void Timeline::apply(SeatIndex seat, std::int64_t n, const Fields& action) {
  take_input(seat, n, action, 0);
}

void Timeline::take_input(SeatIndex seat, std::int64_t n, const Fields& action, std::size_t logged_bytes) {
  acks_.at(seat) = n;
  if (simulation_->over()) throw match_is_over();
  games::Action read(action);
  if (!simulation_->apply(tick_ + 1, seat, read)) return;
  if (logged_bytes > 0) {
    count_entry(seat, logged_bytes);
  } else {
    write_entry(seat, fmt::format(FMT_COMPILE(R"("n":{},"action":{})"), n, read.dump_read_fields()));
  }
  resign_if_log_is_full(seat);
}

bool Timeline::apply_event(SeatIndex seat, Event event) {
  if (solo_ && (event == Event::returned || event == Event::left)) return false;
  if (event == Event::lost && !simulation_->needs_steering()) return false;
  if (simulation_->over() || !simulation_->apply_event(tick_ + 1, seat, event)) return false;
  write_entry(seat, fmt::format(R"("event":{{"kind":"{}"}})", event_names.at(static_cast<std::size_t>(event))));
  return true;
}

void Timeline::answer(const Fields& event) {
  const SeatIndex seat = simulation_->job_seat();
  simulation_->answer(tick_ + 1, event);
  write_entry(seat, R"("event":)" + event.dump());
  resign_if_log_is_full(seat);
}

void Timeline::give_up_job() {
  const SeatIndex seat = simulation_->job_seat();
  simulation_->give_up_job(tick_ + 1);
  write_entry(seat, fmt::format(R"("event":{{"kind":"{}"}})", job_failed_event));
  resign_if_log_is_full(seat);
}

void Timeline::replay(const LogEntry& entry, Verdicts verdicts) {
  if (++replayed_ <= entries_) return;  // The resignation that a full log brings was written by the input before it.
  try {
    replay_entry(entry, verdicts);
  } catch (const Refusal& fault) {
    throw entry_refused(replayed_, fault);
  }
  log_.clear();
}

void Timeline::replay(LogReader& log, Verdicts verdicts) {
  for (; log.peek() != nullptr; log.pop()) replay(*log.peek(), verdicts);
}

void Timeline::replay_entry(const LogEntry& entry, Verdicts verdicts) {
  advance_to(in_range("tick", entry.tick, tick_ + 1) - 1);
  if (simulation_->over()) throw Refusal(errors::match_over, messages::entry_after_end());
  const auto seat = static_cast<SeatIndex>(in_range("seat", entry.seat, 0, std::ssize(acks_) - 1));
  const std::int64_t before = entries_;
  if (entry.n) {
    take_input(seat, in_range("n", *entry.n, acks_.at(seat) + 1), entry.content, entry.bytes);
  } else {
    replay_event(seat, entry.content, verdicts);
  }
  if (entries_ == before) throw Refusal(errors::bad_action, messages::entry_changes_nothing());
}

void Timeline::replay_event(SeatIndex seat, const Fields& event, Verdicts verdicts) {
  const std::string& kind = event.text("kind");
  if (const auto* const name = std::ranges::find(event_names, kind); name != event_names.end()) {
    apply_event(seat, static_cast<Event>(name - event_names.begin()));
    return;
  }
  if (simulation_->job_wanted() == games::no_job || simulation_->job_seat() != seat) {
    throw Refusal(errors::bad_request, messages::event_not_called_for({.kind = kind}));
  }
  if (kind == job_failed_event) return give_up_job();
  if (verdicts == Verdicts::judge_again) {
    const games::Job job = simulation_->job_that_gave(event);
    if (job.kind == games::JobKind::judging && Fields::parse(job.work({})).dump() != event.dump()) {
      throw Refusal(errors::bad_request, messages::other_verdict());
    }
  }
  answer(event);
}

std::string Timeline::take_log() {
  return std::exchange(log_, {});
}

void Timeline::write_entry(SeatIndex seat, std::string_view fields) {
  if (!log_.empty()) log_ += ',';
  fmt::format_to(std::back_inserter(log_), FMT_COMPILE(R"({{"tick":{},"seat":{},{}}})"), tick_ + 1, seat, fields);
  count_entry(seat, fields.size());
}

void Timeline::count_entry(SeatIndex seat, std::size_t bytes) {
  ++entries_;
  log_bytes_ += bytes;
  if (shares_.empty()) return;
  ++shares_.at(seat).entries;
  shares_[seat].bytes += bytes;
}

void Timeline::resign_if_log_is_full(SeatIndex writer) {
  const std::int64_t seats = std::ssize(acks_);
  if (entries_ < std::max(most_entries, seats * most_entries_a_seat) && log_bytes_ < most_log_bytes) return;
  if (shares_.empty()) {
    for (SeatIndex seat = 0; seat < acks_.size(); ++seat) apply_event(seat, Event::resigned);
    return;
  }
  const std::int64_t sharers = std::min(seats, most_entries / least_share);
  const auto [entries, bytes] = shares_.at(writer);
  if (entries * sharers >= most_entries || bytes * static_cast<std::size_t>(sharers) >= most_log_bytes) {
    apply_event(writer, Event::resigned);
  }
}

Refusal match_is_over() {
  return {errors::match_over, messages::match_over()};
}

}  // namespace tickhall::matches
