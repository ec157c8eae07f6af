#include <gmock/gmock.h>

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
