#include <map>
#include <utility>

#include "features/tournaments/feature.hpp"
#include "features/tournaments/milestones.hpp"
#include "features/tournaments/rounds.hpp"
#include "features/tournaments/seating.hpp"
#include "features/tournaments/tries.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

/// The query has the time as $1.
std::vector<Tournament> tournaments_due(Tournaments& feature, std::string_view select_ids) {
  return feature.database.read([&](Connection& sql) {
    std::vector<Tournament> due;
    for (const storage::Row& row : sql.run(select_ids, {current_moment()})) {
      due.push_back(read_tournament(sql, row.text()));
    }
    return due;
  });
}

void start_those_due(Tournaments& feature) {
  for (const Tournament& tournament :
       tournaments_due(feature, "SELECT id FROM tournaments WHERE started = 0 AND starts_at <= $1 LIMIT 50")) {
    feature.database.write([&](Connection& sql) { note_start(sql, tournament.id, current_moment()); });
    feature.announce(tournament);
  }
}

void correct_stale_podiums(Tournaments& feature) {
  for (const Tournament& tournament :
       tournaments_due(feature, "SELECT id FROM tournaments WHERE stale = 1 AND $1 > 0 LIMIT 10")) {
    feature.database.write([&](Connection& sql) { correct_podium(sql, tournament.id); });
    feature.announce(tournament);
  }
}

void seat_those_ready(Tournaments& feature) {
  for (const TournamentId& id :
       feature.database.read([](Connection& sql) { return tournaments_to_seat(sql, current_moment()); })) {
    Tournament tournament;
    const std::size_t made = feature.database.write([&](Connection& sql) {
      tournament = read_tournament(sql, id);
      return seat_entrants(sql, tournament, current_moment());
    });
    if (made > 0) feature.announce(tournament);
  }
}

/// Any request brings a round into memory, where it ends if nobody comes. This one changes nothing in one that runs.
void wake_rounds(Tournaments& feature) {
  for (MatchId& match : feature.database.read([](Connection& sql) { return resting_rounds(sql, current_moment()); })) {
    feature.tell_match({matches::nobody, nullptr, std::move(match), protocol::Silence{}});
  }
}

/// Stops the runs of tournaments that have ended, and closes each once those are in.
class Closer {
 public:
  explicit Closer(Tournaments& feature) : feature_(&feature) {}

  void operator()() {
    std::map<TournamentId, Closing> still;
    for (const Tournament& tournament : tournaments_due(*feature_, R"(
             SELECT id FROM tournaments WHERE closed_at IS NULL AND ends_at <= $1 ORDER BY ends_at LIMIT 200)")) {
      const auto [closing, is_new] = closing_.try_emplace(tournament.id);
      if (is_new) feature_->announce(tournament);
      const bool waits = tournament.format == Format::best ? stop_runs(tournament, closing->second)
                                                           : has_rounds_left(tournament, closing->second);
      if (waits || current_moment() < tournament.time.end + grace) {
        still.insert(*closing);
        continue;
      }
      feature_->database.write([&](Connection& sql) { close_tournament(sql, tournament.id, current_moment()); });
      feature_->announce(tournament);
    }
    closing_ = std::move(still);
  }

 private:
  /// In memory, so that the time in which no server ran is not taken for waiting.
  struct Closing {
    Clock::time_point since = Clock::now();
    Clock::time_point next_stop = since;
  };

  /// True if some are worth waiting for. A puzzle is left to its player, who would lose their work.
  bool stop_runs(const Tournament& tournament, Closing& closing) {
    constexpr std::chrono::minutes patience(1);
    constexpr std::chrono::seconds between_stops(2);
    if (!has_scores(*tournament.game) || Clock::now() > closing.since + patience) return false;
    const storage::Rows runs =
        feature_->database.read([&](Connection& sql) { return unfinished_tries(sql, tournament.id); });
    if (Clock::now() >= closing.next_stop) {
      closing.next_stop = Clock::now() + between_stops;
      for (const storage::Row& run : runs) {
        feature_->tell_match(matches::resignation(run.text("match_id"), run.text("player_id")));
      }
    }
    return !runs.empty();
  }

  /// They are played out. Every match has a time limit, so the patience is only for one that cannot be loaded.
  [[nodiscard]] bool has_rounds_left(const Tournament& tournament, const Closing& closing) const {
    constexpr std::chrono::minutes patience(15);
    return Clock::now() < closing.since + patience &&
           !feature_->database.read([&](Connection& sql) { return unfinished_rounds(sql, tournament.id); }).empty();
  }

  Tournaments* feature_;
  std::map<TournamentId, Closing> closing_;
};

}  // namespace

std::vector<Chore> Tournaments::chores() {
  using enum Chore::Who;
  return {{"start tournaments", the_leader, {}, [this] { start_those_due(*this); }},
          {"seat the entrants of tournaments", the_leader, {}, [this] { seat_those_ready(*this); }},
          {"attend to those who wait for a round", every_server, {}, [this] { waiting_room.attend(); }},
          {"wake rounds that nobody has joined", the_leader, std::chrono::seconds(15), [this] { wake_rounds(*this); }},
          {"end tournaments", the_leader, {}, Closer(*this)},
          {"correct the podiums of tournaments", the_leader, {}, [this] { correct_stale_podiums(*this); }}};
}

}  // namespace tickhall::tournaments
