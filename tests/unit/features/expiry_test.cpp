#include "features/base/expiry.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "features/accounts/bots.hpp"
#include "features/accounts/players.hpp"
#include "unit/support/stored_features.hpp"
#include "unit/support/temporary_database.hpp"

namespace tickhall {
namespace {

using std::chrono::days;
using std::chrono::hours;
using storage::Connection;

/// Snake matches, stored as the engine stores them, under a calendar that the test turns.
class Expiries : public testing::Test {
 protected:
  void change(const std::string& statements) {
    database_->write([&](Connection& sql) { sql.run_script(statements); });
  }

  /// The only column, with spaces between the rows.
  std::string select(std::string_view query) {
    std::vector<std::string> texts;
    for (const storage::Row& row : database_->read([&](Connection& sql) { return sql.run(query); })) {
      texts.push_back(row.text());
    }
    return fmt::to_string(fmt::join(texts, " "));
  }

  Login guest(std::string_view name) {
    Login login = accounts::Players(*database_).make_guest(accounts::vouched_for()).login;
    change(fmt::format("UPDATE players SET name = '{}' WHERE id = '{}'", name, login.player.id));
    return login;
  }

  Player account(std::string_view name) {
    Player player = guest(name).player;
    change(fmt::format("UPDATE players SET kind = 'account' WHERE id = '{}'", player.id));
    return player;
  }

  void open(const MatchId& id, const std::vector<Player>& players, const std::string& records = "classic") {
    const matches::Header header{id, "snake", records, 1, "{}", {}, players, records, players.size()};
    // Too long to wait among the tails, so that it is among the logs that expire.
    archive_.save({{header}, {{.match = id, .log = "{}" + std::string(5000, ' '), .entries = 1}}});
  }

  void finish(const MatchId& id, std::size_t seats, std::int64_t score, const std::string& solution = "") {
    games::Outcome outcome{{}, {seats, {.measures = {{"score", score}, {"ticks", 1}}, .solution = solution}}};
    archive_.save({{}, {{.match = id, .outcome = std::move(outcome)}}});
  }

  void play(const MatchId& id, const std::vector<Player>& players, std::int64_t score = 0) {
    open(id, players);
    finish(id, players.size(), score);
  }

  /// Then makes one whole round, and returns the matches that it wants resigned.
  std::vector<MatchId> wait(hours time) {
    now_ += time;
    while (!expiry_.resting(now_)) expiry_.step(now_);
    return features_.take_told_matches();
  }

  std::string names() { return select("SELECT name FROM players ORDER BY name"); }
  std::string stored_matches() { return select("SELECT id FROM matches ORDER BY id"); }
  std::string logs() { return select("SELECT match_id FROM logs ORDER BY match_id"); }

  Moment now_ = current_moment();
  tests::TemporaryDatabase database_;
  tests::StoredFeatures features_{*database_};
  archive::Archive archive_{*database_, [this] { return now_; }, features_.listener()};
  Expiry expiry_{*database_, features_.all().sweeps()};
};

TEST_F(Expiries, TakeAnIdleGuestWithAllThatIsTheirsAlone) {
  const Player lone = guest("lone").player;
  play("solo", {lone});
  play("shared", {guest("racer").player, account("anna")});
  open("unfinished", {lone});
  change(fmt::format("INSERT INTO drafts VALUES ('{}', 'g', 'v', 'i', 'n', 'c', 1, 0)", lone.id));
  EXPECT_THAT(wait(days(89)), testing::IsEmpty());
  EXPECT_EQ(names(), "anna lone racer");

  EXPECT_THAT(wait(days(2)), testing::ElementsAre("unfinished"));
  EXPECT_EQ(stored_matches(), "shared unfinished");
  EXPECT_EQ(select("SELECT id FROM drafts UNION SELECT leaderboard FROM bests"), "");
  finish("unfinished", 1, 0);
  wait(hours(2));
  EXPECT_EQ(stored_matches(), "shared");
  EXPECT_EQ(names(), "Deleted player anna");
}

TEST_F(Expiries, CannotFailABatchThatNamesAPlayerWhoHasGone) {
  const Player gone = guest("gone").player;
  wait(days(91));
  ASSERT_EQ(names(), "");
  play("late", {gone});
  EXPECT_EQ(names(), "Deleted player");
}

TEST_F(Expiries, TakeStaleLoginsButNoBotsToken) {
  database_->write([owner = account("anna").id](Connection& sql) { accounts::make_bot(sql, owner, "robo"); });
  const std::string_view holders = "SELECT name FROM logins JOIN players ON players.id = player_id ORDER BY name";
  wait(days(179));
  EXPECT_EQ(select(holders), "anna robo");
  wait(days(2));
  EXPECT_EQ(select(holders), "robo");
  EXPECT_EQ(select("SELECT kind FROM notices"), "");
}

TEST_F(Expiries, KeepTheLogsThatBackSomething) {
  const Player anna = account("anna");
  const Player ben = account("ben");
  play("best", {anna}, 9);
  play("worse", {anna}, 1);
  play("next1", {anna}, 8);
  play("next2", {anna}, 7);
  play("next3", {anna}, 6);
  play("old-race", {anna, ben});
  play("rating", {anna, ben});
  open("solution", {anna});
  finish("solution", 1, 1, "code");
  open("unfinished", {anna});
  wait(days(29));
  EXPECT_EQ(logs(), stored_matches());
  wait(days(2));
  wait(hours(1));  // One that a better has put out of the reserve goes in the next round.
  EXPECT_EQ(logs(), "best next1 next2 next3 rating solution unfinished");
  EXPECT_EQ(select("SELECT id FROM matches WHERE log_expired = 1 ORDER BY id"), "old-race worse");
  EXPECT_THROW(archive_.log_of("worse"), Refusal);

  play("better", {anna}, 10);
  wait(hours(1));
  wait(hours(1));
  EXPECT_EQ(logs(), "best better next1 next2 rating solution unfinished");
}

TEST_F(Expiries, TakePastPeriodsButNoDailyBoard) {
  open("daily", {account("anna")}, "daily-2026-12-25");
  finish("daily", 1, 5);
  wait(days(7));
  EXPECT_EQ(select("SELECT CAST(count(*) AS TEXT) FROM bests"), "3");
  wait(days(30));
  EXPECT_EQ(select("SELECT period FROM bests"), "all");
  EXPECT_EQ(logs(), "daily");
}

TEST_F(Expiries, TakeHouseBotsOwnMatchesPastAnyNumberThatStay) {
  const Player anna = account("anna");
  for (const Player& bot : {matches::house_bot(0), matches::house_bot(1)}) {
    matches::Batch batch;
    for (int count = 0; count < 600; ++count) {
      const MatchId id = random_id();
      batch.headers.push_back({id, "snake", "arena", 1, "{}", {}, {anna, bot}, "arena", 2});
      batch.progress.push_back(
          {.match = id, .outcome = games::Outcome{Unranked::abandoned, {2, games::SeatOutcome{}}}});
    }
    archive_.save(batch);
    play(bot.name, {bot});
  }
  const std::string_view solo = "SELECT id FROM matches WHERE seats = 1 ORDER BY id";
  wait(hours(0));
  EXPECT_EQ(select(solo), "Bolt Cog");
  wait(hours(2));
  EXPECT_EQ(select(solo), "");
  EXPECT_EQ(select("SELECT CAST(count(*) AS TEXT) FROM matches"), "1200");
}

TEST_F(Expiries, TakeUploadsOfWhichNoLevelIsUsed) {
  const Player anna = account("anna");
  const auto upload = [&](std::string_view variant, int file) {
    change(fmt::format("INSERT INTO levels VALUES ('snake', '{}', NULL, NULL, '', '', {}, '', NULL, NULL)", variant,
                       to_unix_ms(now_) + file));
  };
  upload("own-drafted", 1);
  upload("own-idle", 2);
  upload("own-played", 3);
  upload("own-sibling", 3);
  open("match", {anna}, "own-played");
  change(fmt::format(R"(INSERT INTO drafts VALUES ('{}', 'snake', 'own-drafted', 'i', 'n', 'c', 1, 0);
                        INSERT INTO collections VALUES ('snake', 'set', '', '', 0);
                        INSERT INTO levels VALUES ('snake', 'set.1', 'set', 1, '', '', 0, '', NULL, NULL))",
                     anna.id));
  const std::string_view levels = "SELECT variant FROM levels ORDER BY variant";
  wait(days(89));
  EXPECT_THAT(select(levels), testing::HasSubstr("own-idle"));
  wait(days(2));
  EXPECT_EQ(select(levels), "own-drafted own-played own-sibling set.1");
}

TEST_F(Expiries, GiveTheAccountWhatWasStoredAfterAMerge) {
  const Login login = guest("guest");
  const Player anna = account("anna");
  database_->write([&](Connection& sql) { accounts::merge_guest(sql, features_.all(), login.id, anna.id, now_); });
  play("late", {login.player}, 5);
  play("both", {login.player, anna});
  wait(hours(2));
  EXPECT_EQ(select("SELECT name FROM results JOIN players ON players.id = player_id ORDER BY results.id"),
            "anna Deleted player anna");
  EXPECT_EQ(select("SELECT player_id FROM bests WHERE period = 'all'"), anna.id);
}

TEST_F(Expiries, NeverReadAWholeTable) {
  if (tests::on_postgres()) GTEST_SKIP() << "Its plans for empty tables say nothing.";
  for (const Sweep& sweep : features_.all().sweeps()) {
    const storage::Rows plan = database_->read(
        [&](Connection& sql) { return sql.run("EXPLAIN QUERY PLAN " + std::string(sweep.next_rows), {0, 0, ""}); });
    for (const storage::Row& step : plan) {
      EXPECT_THAT(step.text("detail"), testing::Not(testing::ContainsRegex("SCAN|TEMP B-TREE"))) << sweep.next_rows;
    }
  }
}

}  // namespace
}  // namespace tickhall
