#include <gmock/gmock.h>

#include <latch>
#include <set>
#include <thread>

#include "storage/sqlite.hpp"
#include "storage/transaction.hpp"
#include "unit/support/temporary_database.hpp"

namespace tickhall::storage {
namespace {

std::int64_t count_players(Database& database) {
  return database.read([](Connection& sql) { return sql.run("SELECT count(*) FROM players").at(0).integer(); });
}

void add_player(Connection& sql) {
  sql.run("INSERT INTO players (id, kind, name, created_at) VALUES ('p', 'guest', 'P', 0)");
}

TEST(Database, BindsParametersByNumberAndKeepsTextWhole) {
  tests::TemporaryDatabase database;
  const std::string text(
      "'); DROP TABLE players; $1 \0 ? \1"
      "00 \xff\xc3 \xc3\xa9 \xed\xa0\x80",
      44);
  const Rows rows = database->read([&](Connection& sql) {
    return sql.run("SELECT $2 AS text, $1 AS number, $3 AS empty, $4 AS absent",
                   {7, text, std::string_view(), nullptr});
  });
  EXPECT_EQ(rows.at(0).text("text"), text);
  EXPECT_EQ(rows.at(0).integer("number"), 7);
  EXPECT_EQ(rows.at(0).text("empty"), "");
  EXPECT_TRUE(rows.at(0).is_null("absent"));
  EXPECT_THROW(static_cast<void>(rows.at(0).text("other")), std::logic_error);
  EXPECT_THROW(static_cast<void>(rows.at(0).text()), std::logic_error);
}

TEST(Database, EndsATransactionThatAFailedRollbackLeftOpen) {
  const auto connection = tests::on_postgres() ? open_postgres({.url = tests::postgres_url()}) : open_scratch_sqlite();
  connection->run_script("CREATE TEMPORARY TABLE notes (note text)");
  connection->run_script("BEGIN; INSERT INTO notes VALUES ('half done')");
  const auto add_note = [](Connection& sql) { sql.run("INSERT INTO notes VALUES ('whole')"); };
  EXPECT_THROW(in_transaction(*connection, "BEGIN", add_note), Failure);
  in_transaction(*connection, "BEGIN", add_note);
  const Rows notes = connection->run("SELECT note FROM notes");
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_EQ(notes[0].text(), "whole");
}

TEST(Database, RollsBackWorkThatThrows) {
  tests::TemporaryDatabase database;
  const auto add_and_break_a_reference = [](Connection& sql) {
    add_player(sql);
    sql.run("INSERT INTO name_keys VALUES ('key', 'nobody')");
  };
  EXPECT_THROW(database->write(add_and_break_a_reference), Failure);
  EXPECT_EQ(count_players(*database), 0);
  database->write(add_player);
  EXPECT_EQ(count_players(*database), 1);
}

TEST(Database, RunsWhatWasSentBeforeWhatFollowsIt) {
  tests::TemporaryDatabase database;
  // More than the buffers of a socket hold, in both directions.
  const std::string name(2000, 'n');
  std::vector<std::string> ids(2000);
  for (int number = 0; std::string & id : ids) id = std::to_string(number++);
  std::vector<Parameter> wanted(ids.begin(), ids.end());
  wanted.emplace_back("nobody");
  const std::vector<Rows> found = database->write([&](Connection& sql) {
    for (const std::string& id : ids) {
      sql.send("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'guest', $2, 0) RETURNING name",
               {id, name});
    }
    return sql.run_for_each("SELECT id, name FROM players WHERE id = $1", 1, wanted);
  });
  ASSERT_EQ(found.size(), wanted.size());
  for (std::size_t index = 0; index < ids.size(); ++index) EXPECT_EQ(found[index].at(0).text("id"), ids[index]);
  EXPECT_TRUE(found.back().empty());
}

TEST(Database, CommitsNothingIfWhatWasSentFails) {
  tests::TemporaryDatabase database;
  const auto add_twice = [](Connection& sql) {
    for (const char* id : {"a", "a", "b"}) {
      sql.send("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'guest', 'P', 0)", {id});
    }
  };
  const auto give_up = [&](Connection& sql) {
    add_twice(sql);
    throw Failure("given up");
  };
  database->write([](Connection&) {});
  EXPECT_THROW(database->write(add_twice), Violation);
  EXPECT_THROW(database->write_alongside(add_twice), Violation);
  EXPECT_THROW(database->write(give_up), Failure);
  database->write(add_player);
  EXPECT_EQ(count_players(*database), 1);
}

TEST(Database, RunsAStatementWhoseFirstUseFollowedAFailure) {
  tests::TemporaryDatabase database;
  const auto rename = [](Connection& sql) { return sql.run("UPDATE players SET name = 'Q' RETURNING name"); };
  const auto fail_and_rename = [&](Connection& sql) {
    sql.send("INSERT INTO players (id, kind, name, created_at) VALUES (NULL, 'guest', 'P', 0)");
    rename(sql);
  };
  database->write(add_player);
  EXPECT_THROW(database->write(fail_and_rename), Violation);
  EXPECT_EQ(database->write(rename).at(0).text(), "Q");
}

TEST(Database, GivesEachReadAConnectionUpToItsBound) {
  tests::TemporaryDatabase database;
  std::mutex mutex;
  std::set<const Connection*> used;
  std::latch all_reading(Readers::most);
  std::vector<std::jthread> threads(2 * Readers::most);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      database->read([&](Connection& sql) {
        std::unique_lock lock(mutex);
        if (used.insert(&sql).second) all_reading.count_down();
        lock.unlock();
        all_reading.wait();
      });
    });
  }
  threads.clear();
  EXPECT_EQ(used.size(), Readers::most);
}

TEST(Database, RefusesOneFromANewerVersion) {
  tests::TemporaryDatabase database;
  database->write([](Connection& sql) {
    sql.run_script(tests::on_postgres() ? "UPDATE tickhall_version SET number = 999" : "PRAGMA user_version = 999");
  });
  EXPECT_THAT([&] { return database.open().failed_commits(); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("newer Tickhall")));
}

}  // namespace
}  // namespace tickhall::storage
