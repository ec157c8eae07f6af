#include <fmt/core.h>
#include <gtest/gtest.h>

#include "archive/archive.hpp"
#include "features/accounts/players.hpp"
#include "games/registry.hpp"
#include "unit/support/temporary_database.hpp"

namespace tickhall::archive {
namespace {

using namespace std::chrono_literals;

class ProgressBufferTest : public testing::Test {
 protected:
  ProgressBufferTest() { restart(); }

  void restart() {
    archive_.emplace(*database_, [this] { return now_; }, Archive::Listener{});
  }

  void open(const MatchId& match) {
    const games::Game& game = games::game_of("snake");
    matches::Header header = matches::new_header(match, game, game.variants.front(), 1);
    header.players = {{match + "-player"}};
    archive_->save({.headers = {header}});
  }

  /// One more entry for each, a tick later.
  void play(const std::vector<MatchId>& ids, const std::string& entry, bool ends = false) {
    matches::Batch batch;
    ++tick_;
    for (const MatchId& match : ids) {
      batch.progress.push_back({match, tick_, entry, ++entries_[match]});
      if (ends) batch.progress.back().outcome = {.seats = {{}}};
    }
    archive_->save(batch);
  }

  /// As it reads now, and again after a restart.
  void expect_stored(const MatchId& match, Tick tick, const std::string& log) {
    for (int life = 0; life < 2; ++life) {
      EXPECT_EQ(archive_->find(match)->tick, tick);
      EXPECT_EQ(archive_->log_of(match), log);
      restart();
    }
  }

  std::int64_t rows_of(const std::string& table) {
    return database_->read([&](auto& sql) { return sql.run("SELECT count(*) FROM " + table).at(0).integer(); });
  }

  void run(const std::string& statements) {
    database_->write([&](storage::Connection& sql) { sql.run_script(statements); });
  }

  void wait(std::chrono::seconds time) { now_ += time; }
  Archive& archive() { return *archive_; }

 private:
  tests::TemporaryDatabase database_;
  Moment now_ = from_unix_ms(1'800'000'000'000);
  std::optional<Archive> archive_;
  Tick tick_ = 0;
  std::map<MatchId, std::int64_t> entries_;
};

TEST_F(ProgressBufferTest, ABatchIsOneRowHoweverManyMatchesItHas) {
  for (const char* match : {"a", "b", "c"}) open(match);
  play({"a", "b", "c"}, "1");
  play({"a", "b"}, "2");
  EXPECT_EQ(rows_of("tails"), 2);
  EXPECT_EQ(rows_of("logs"), 0);
  expect_stored("a", 2, "1,2");
  expect_stored("c", 1, "1");
}

TEST_F(ProgressBufferTest, AnEndFilesTheWholeLogAndLeavesNoTail) {
  open("a");
  play({"a"}, "1");
  play({"a", "a"}, "2", false);
  play({"a"}, "3", true);
  EXPECT_EQ(rows_of("tails"), 0);
  EXPECT_EQ(rows_of("logs"), 1);
  expect_stored("a", 3, "1,2,2,3");
}

TEST_F(ProgressBufferTest, WhatIsFiledForItsLengthIsNotReadAgainFromRowsThatOthersKeep) {
  for (const char* match : {"long", "short"}) open(match);
  const std::string large(5000, '7');
  play({"long", "short"}, "1");
  play({"long"}, large);
  EXPECT_EQ(rows_of("logs"), 1);
  play({"long"}, "3");
  expect_stored("long", 3, "1," + large + ",3");
  expect_stored("short", 1, "1");
}

TEST_F(ProgressBufferTest, AMatchAtRestIsFiledByOthersCommitsAndKeepsItsTimeOfRest) {
  for (const char* match : {"resting", "busy"}) open(match);
  wait(5s);
  play({"resting"}, "1");
  for (int round = 0; round < 30; ++round) {
    wait(10s);
    play({"busy"}, "2");
    EXPECT_LE(rows_of("tails"), 5);
  }
  expect_stored("resting", 1, "1");
  EXPECT_EQ(archive().find("resting")->ticks_since, 300 * ticks_per_second);
}

TEST_F(ProgressBufferTest, ACommitThatFailsChangesNothing) {
  open("a");
  play({"a"}, "1");
  run("ALTER TABLE results RENAME COLUMN finished_at TO elsewhere");
  EXPECT_ANY_THROW(play({"a"}, "2", true));
  expect_stored("a", 1, "1");
}

TEST_F(ProgressBufferTest, TheTailOfADeletedMatchOrADamagedLineHoldsUpNoOther) {
  for (const char* match : {"gone", "other"}) open(match);
  play({"gone", "other"}, "1");
  run("DELETE FROM matches WHERE id = 'gone'");
  wait(60s);
  play({"other"}, "2");
  play({"other"}, "3");
  run("UPDATE tails SET progress = 'nonsense\n' || progress");
  expect_stored("other", 3, "1,2,3");
}

TEST_F(ProgressBufferTest, ALogIsReadWithNoGapAndNothingTwice) {
  for (const char* match : {"damaged", "other"}) open(match);
  for (const char* entry : {"1", "2", "3"}) play({"damaged", "other"}, entry);
  run("UPDATE tails SET progress = replace(progress, 'damaged 2', 'damaged ?')");
  run("INSERT INTO tails (saved_at, progress) SELECT saved_at, progress FROM tails");
  restart();
  expect_stored("damaged", 1, "1");
  expect_stored("other", 3, "1,2,3");
}

TEST(Archive, AsksOnceForEachSupersededMatchToBeResigned) {
  tests::TemporaryDatabase database;
  Archive archive(*database, current_moment, {});
  const Player player = accounts::Players(*database).make_guest(accounts::vouched_for()).login.player;
  matches::Batch batch;
  for (const char* id : {"a", "b", "c", "d"}) batch.headers.push_back({id, "snake", "classic", 1, "{}", {}, {player}});
  batch.headers[1].game = "2048";
  std::string superseded;
  for (const auto& each : archive.save(batch).superseded) superseded += each.match;
  EXPECT_EQ(superseded, "ac");
}

}  // namespace
}  // namespace tickhall::archive
