#include <map>
#include <utility>

#include "features/tournaments/feature.hpp"
#include "features/tournaments/milestones.hpp"
#include "features/tournaments/tries.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

/// The query has the time as $1.
std::vector<Tournament> tournaments_due(Tournaments& feature, std::string_view select_ids) {
  return feature.database.read([&](Connection& sql) {
    std::vector<Tournament> due;
    for (const storage::Row& row : sql.run(select_ids, {to_unix_ms(current_moment())})) {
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
      if (stop_runs(tournament, closing->second) || current_moment() < tournament.time.end + grace) {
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

  Tournaments* feature_;
  std::map<TournamentId, Closing> closing_;
};

}  // namespace

std::vector<Chore> Tournaments::chores() {
  using enum Chore::Who;
  return {{"start tournaments", the_leader, {}, [this] { start_those_due(*this); }},
          {"end tournaments", the_leader, {}, Closer(*this)},
          {"correct the podiums of tournaments", the_leader, {}, [this] { correct_stale_podiums(*this); }}};
}

}  // namespace tickhall::tournaments
