// The real engine on a real database, driven by a seed through all that can go wrong around it.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "features/tournaments/cells.hpp"
#include "features/tournaments/entrants.hpp"
#include "features/tournaments/seating.hpp"
#include "matches/log/replay.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/repeatable_randomness.hpp"
#include "unit/support/stored_features.hpp"
#include "unit/support/temporary_database.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;

/// How often each thing happened, to show that the test is not empty.
struct Tally {
  int results = 0;
  int shared_results = 0;
  int royales = 0;
  int tries = 0;
  int rounds = 0;
  int outages = 0;
  int crashes = 0;
  int stops = 0;
};

class FaultSimulation {
 public:
  FaultSimulation(unsigned seed, Tally& tally) : random_(seed), tally_(&tally) {
    database_->write([&](storage::Connection& sql) {
      sql.run("CREATE TEMP TABLE broken (yes INTEGER)");
      // It fails halfway through a batch, so that there is something to roll back.
      for (const char* table : {"tails", "results", "round_seats"}) {
        sql.run(fmt::format(R"(CREATE TEMP TRIGGER fail_{0} AFTER INSERT ON {0} WHEN EXISTS (SELECT 1 FROM broken)
                               BEGIN SELECT abs(-9223372036854775807 - 1); END)",
                            table));
      }
      for (const Person& person : people_) {
        sql.run("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'account', $1, 0)", {person.name});
      }
      for (const tournaments::Tournament* tournament : {&best_, &rounds_}) {
        insert_tournament(sql, *tournament, "");
        for (const Person& person : people_) enter(sql, *tournament, {person.name}, Moment());
      }
    });
    start_again();
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) {
      for (Person& person : people_) {
        if (one_in(5)) act(person);
      }
      if (one_in(15)) seat_rounds();
      if (one_in(broken_ ? 40 : 300)) set_broken(!broken_);
      if (one_in(500)) crash();
      if (one_in(700)) stop_and_restart();
      tick();
    }
    set_broken(false);
    stop_and_restart();
  }

  void check() {
    for (const auto& [id, announced] : announced_) {
      const std::optional<StoredMatch> stored = archive_->find(id);
      ASSERT_TRUE(stored && stored->result) << "an announced result was lost";
      EXPECT_EQ(Json::parse(*protocol::encode(*stored->result)), announced);
      ++(announced["seats"].size() > 1 ? tally_->shared_results : tally_->results);
      if (announced["variant"] == "royale") ++tally_->royales;
    }
    const storage::Rows rows = database_->read([](storage::Connection& sql) {
      return sql.run(
          R"(SELECT match_id, count(*) - max(seat) AS extra,
                    (SELECT count(*) FROM seats WHERE match_id = results.match_id) AS unfinished
                        FROM results GROUP BY match_id)");
    });
    for (const storage::Row& row : rows) {
      EXPECT_EQ(row.integer("extra"), 1) << "each seat has one result";
      EXPECT_EQ(row.integer("unfinished"), 0) << "and is no longer unfinished";
      const StoredMatch match = *archive_->find(row.text("match_id"));
      EXPECT_NO_THROW(verify_replay(write_replay(match.header, archive_->log_of(row.text("match_id")), *match.result)));
    }
    database_->read([&](storage::Connection& sql) {
      for (const tournaments::Standing& entrant : read_table(sql, best_).entrants) check_best(sql, entrant);
      for (const tournaments::Standing& entrant : read_table(sql, rounds_).entrants) check_rounds(sql, entrant);
    });
  }

 private:
  struct Person {
    std::string name;
    FakeClient* socket = nullptr;
    MatchId match;
    std::string game;
    /// The last input sent.
    std::int64_t n = 0;
    /// They play in the tournament of rounds, and start nothing themselves.
    bool wants_round = false;
  };

  static tournaments::Tournament tournament_of(tournaments::Format format, std::optional<std::int64_t> seats) {
    return {.id = std::string(name_of(format)),
            .format = format,
            .game = &games::game_of("2048"),
            .variants = {{.id = "3x3"}},
            .by = "score",
            .seats = seats,
            .host = "ana",
            .time = {Moment(), from_unix_ms(9'000'000'000'000)}};
  }

  /// Each of their solo matches is one try, and the best of the stored results stands.
  void check_best(storage::Connection& sql, const tournaments::Standing& entrant) {
    const storage::Row own = sql.run(R"(
        SELECT count(*) AS tries, max(CASE WHEN unranked = '' THEN measures ->> 'score' END) AS best
        FROM (SELECT match_id, measures, unranked FROM results WHERE player_id = $1
              UNION ALL SELECT match_id, NULL, NULL FROM seats WHERE player_id = $1) JOIN matches ON id = match_id
        WHERE game = '2048' AND seats = 1)",
                                     {entrant.player.id})
                                 .at(0);
    EXPECT_EQ(cells_of(sql, best_, {&entrant, 1}).at(0).at(0).tries, own.integer("tries"));
    ASSERT_EQ(entrant.key.has_value(), !own.is_null("best"));
    if (!entrant.key) return;
    EXPECT_EQ(-entrant.key->front(), own.integer("best"));
    tally_->tries += static_cast<int>(own.integer("tries"));
  }

  /// Their points are those that the replays prove, each match's once.
  void check_rounds(storage::Connection& sql, const tournaments::Standing& entrant) {
    std::int64_t points = 0;
    const storage::Rows played = sql.run(R"(
        SELECT match_id, seat, (SELECT worth FROM round_seats WHERE match_id = own.match_id AND seat = own.seat) AS worth
        FROM (SELECT match_id, seat FROM results WHERE player_id = $1) AS own JOIN matches ON id = match_id
        WHERE purpose = 'tournament' AND seats < 4)",
                                         {entrant.player.id});  // A warm-up has four.
    for (const storage::Row& row : played) {
      const StoredMatch match = *archive_->find(row.text("match_id"));
      Timeline timeline(match.header);
      LogReader log(stored_log(*archive_, match.header.id));
      timeline.replay(log, Timeline::Verdicts::believe);
      timeline.advance_to(match.tick);
      const std::vector<games::SeatOutcome> seats = timeline.outcome().seats;
      const auto has_place = [](const games::SeatOutcome& seat) {
        return seat.part == games::Participation::played && !seat.measures.empty();
      };
      const games::SeatOutcome& own = seats.at(static_cast<SeatIndex>(row.integer("seat")));
      double beaten = 0;
      for (const games::SeatOutcome& other : seats) {
        if (&other == &own || !has_place(own) || (has_place(other) && other.rank < own.rank)) continue;
        beaten += has_place(other) && other.rank == own.rank ? 0.5 : 1;
      }
      points += std::lround(static_cast<double>(row.integer("worth")) * beaten / static_cast<double>(seats.size() - 1));
    }
    EXPECT_EQ(entrant.played, std::ssize(played));
    EXPECT_EQ(entrant.points, points);
    if (points > 0) tally_->rounds += static_cast<int>(played.size());
  }

  /// What the servers' chores do. The seating is asked for twice, as by an old leader and a new one.
  void seat_rounds() {
    using storage::Connection;
    for (Person& person : people_) {
      if (person.socket == nullptr || !person.match.empty() || !person.wants_round) continue;
      const tournaments::Turn turn = database_->write([&](Connection& sql) {
        const std::vector<tournaments::Offer> offers{{{rounds_.id, person.name}}};
        set_paused(sql, rounds_, person.name, false);
        return note_ready(sql, offers, now_).at(0);
      });
      if (turn.match.empty() || one_in(10)) continue;  // Some answers are lost.
      person.game = "2048";
      person.socket->ask(person.match = turn.match, protocol::Join{});
    }
    for (int leader = 0; leader < 2; ++leader) {
      try {
        database_->write([&](Connection& sql) { seat_entrants(sql, rounds_, now_); });
      } catch (const storage::Failure&) {
        EXPECT_TRUE(broken_);
      }
    }
    database_->read([](Connection& sql) {
      EXPECT_TRUE(sql.run(R"(SELECT 1 FROM seats JOIN matches ON id = match_id
                             WHERE purpose = 'tournament' AND retired = 0 AND player_id NOT LIKE 'house-%'
                             GROUP BY player_id HAVING count(*) > 1)")
                      .empty())
          << "somebody is seated twice";
    });
  }

  bool one_in(unsigned odds) { return random_() % odds == 0; }

  void act(Person& person) {
    if (person.socket == nullptr) {
      person.socket = &engine_->connect(person.name, random_() % 2);
      if (!person.match.empty()) person.socket->ask(person.match, protocol::Join{});
    } else if (person.match.empty()) {
      if (!person.wants_round) enter_a_match(person);
    } else if (one_in(60)) {
      std::exchange(person.socket, nullptr)->disconnect();
    } else if (one_in(120)) {
      person.socket->ask(person.match, protocol::Resign{});
    } else if (one_in(150)) {
      person.socket->ask(std::exchange(person.match, {}), protocol::Leave{});
    } else if (one_in(20)) {
      person.socket->ask(person.match, one_in(2) ? protocol::Command(protocol::AddBots{1}) : protocol::Begin{});
    } else {
      const std::int64_t n = one_in(5) ? std::max<std::int64_t>(person.n - 1, 1) : ++person.n;  // Some are sent again.
      person.socket->input(person.match, n, any_action(person.game), one_in(4) ? largest_integer : 0);
    }
  }

  void enter_a_match(Person& person) {
    person.game = one_in(2) ? "snake" : "2048";
    if (one_in(2)) {
      person.match = person.socket->start(person.game, person.game == "snake" ? "classic" : "3x3");
      return;
    }
    MatchId& lobby = lobbies_[person.game];
    const Match* match = engine_->runner().find(lobby);
    if (match == nullptr || !match->header().waiting) {
      const bool large = person.game == "snake" && one_in(2);
      lobby = large ? engine_->open_lobby("snake", "royale", 12)
                    : engine_->open_lobby(person.game, person.game == "snake" ? "arena" : "3x3", 3);
    }
    person.socket->ask(person.match = lobby, protocol::Join{});
  }

  Json any_action(const std::string& game) {
    const std::string_view to = name_of(games::directions.at(random_() % 4));
    if (game == "2048") return one_in(20) ? just("step") : move_to(to);
    return one_in(3) ? pause_on(one_in(10)) : turn(to);
  }

  /// Loops and workers take turns in any order, and some of their tasks wait until a later tick.
  void tick() {
    now_ += std::chrono::milliseconds(one_in(400) ? 60'000 : 17);  // A minute on, tails are filed for their age.
    for (const ShardIndex shard : {0U, 1U}) engine_->runner(shard).tick();
    const std::array queues{&engine_->loop(0), &engine_->loop(1), &engine_->workers(), &engine_->jobs()};
    for (auto turns = random_() % 40; turns > 0; --turns) queues.at(random_() % queues.size())->run_one();
    for (Person& person : people_) read_messages(person);
  }

  void read_messages(Person& person) {
    if (person.socket == nullptr) return;
    for (const protocol::Encoded& text : person.socket->received()) {
      if (text->starts_with(R"({"type":"frame")") && !awaiting_acks_.contains(person.name)) continue;
      const Json message = Json::parse(*text);
      const std::string type = message["type"];
      if (type == "result") {
        EXPECT_EQ(announced_.emplace(message["match"], message).first->second, message) << "a result has changed";
      }
      if (message.value("match", "") == person.match) react(person, type, message);
    }
    person.socket->forget();
  }

  void react(Person& person, const std::string& type, const Json& message) {
    const std::string code = message.value("code", "");
    EXPECT_NE(code, "internal") << message;
    if (type == "joined" && !message["seat"].is_null()) awaiting_acks_[person.name] = message["seat"];
    if (type == "frame") {
      const SeatIndex seat = awaiting_acks_.extract(person.name).mapped();
      const Json& acks = message["acks"];
      person.n = acks.is_array() ? acks.at(seat) : acks.at(std::to_string(seat));
    }
    const bool shut_out = code == "unknown_match" || code == "match_full" || code == "match_started";
    if (type == "result" || shut_out) person.match.clear();
  }

  void set_broken(bool broken) {
    broken_ = broken;
    tally_->outages += broken ? 1 : 0;
    database_->write(
        [&](storage::Connection& sql) { sql.run(broken ? "INSERT INTO broken VALUES (1)" : "DELETE FROM broken"); });
  }

  void crash() {
    ++tally_->crashes;
    start_again();
  }

  /// Every input that a match had taken is in the database afterwards.
  void stop_and_restart() {
    if (broken_) return;
    ++tally_->stops;
    int stopped = 0;
    for (const ShardIndex shard : {0U, 1U}) engine_->runner(shard).stop([&] { ++stopped; });
    std::map<MatchId, std::int64_t> entries;
    for (const Person& person : people_) {
      for (const ShardIndex shard : {0U, 1U}) {
        if (const auto* match = dynamic_cast<const RunningMatch*>(engine_->runner(shard).find(person.match)))
          entries[person.match] = match->timeline().entries();
      }
    }
    for (int patience = 1000; stopped < 2 && patience > 0; --patience) tick();
    EXPECT_EQ(stopped, 2);
    for (const auto& [id, count] : entries) EXPECT_EQ(count_entries(archive_->log_of(id)), count);
    start_again();
  }

  void start_again() {
    engine_.reset();
    archive_.emplace(*database_, [this] { return now_; }, features_.listener());
    engine_.emplace(*archive_);
    awaiting_acks_.clear();
    for (Person& person : people_) person.socket = nullptr;
  }

  std::mt19937 random_;
  Tally* tally_;
  Moment now_ = from_unix_ms(1'800'000'000'000);
  TemporaryDatabase database_;
  tests::StoredFeatures features_{*database_};
  std::optional<archive::Archive> archive_;
  std::optional<FakeEngine> engine_;
  std::array<Person, 10> people_{{{"ana"},
                                  {"ben"},
                                  {"cat"},
                                  {"dan"},
                                  {"eve"},
                                  {"fay"},
                                  {.name = "gus", .wants_round = true},
                                  {.name = "hal", .wants_round = true},
                                  {.name = "ivy", .wants_round = true},
                                  {.name = "jon", .wants_round = true}}};
  tournaments::Tournament best_ = tournament_of(tournaments::Format::best, std::nullopt);
  tournaments::Tournament rounds_ = tournament_of(tournaments::Format::rounds, 3);
  std::map<std::string, MatchId> lobbies_;
  /// The seats of those who have joined and not yet seen a frame.
  std::map<std::string, SeatIndex> awaiting_acks_;
  std::map<MatchId, Json> announced_;
  bool broken_ = false;
};

TEST(FaultSimulation, EveryAnnouncedResultIsStoredOnceAndEveryReplayVerifies) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment.
  const char* wanted = std::getenv("FAULT_SEEDS");
  const unsigned seeds = wanted == nullptr ? 6 : static_cast<unsigned>(std::stoul(wanted));
  Tally tally;
  for (unsigned seed = 1; seed <= seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const RepeatableRandomness randomness(seed);
    FaultSimulation simulation(seed, tally);
    simulation.run(4000);
    simulation.check();
  }
  for (const int count :
       {tally.results, tally.shared_results, tally.tries, tally.rounds, tally.outages, tally.crashes, tally.stops}) {
    EXPECT_GE(count, seeds * 2);
  }
  EXPECT_GE(tally.royales, seeds);
}

}  // namespace
}  // namespace tickhall::matches
