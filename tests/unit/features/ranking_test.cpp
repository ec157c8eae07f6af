#include "features/leaderboards/ranking.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "unit/support/stored_features.hpp"
#include "unit/support/temporary_database.hpp"

namespace tickhall::leaderboards {
namespace {

using namespace std::chrono;

/// Snake results, stored as the engine stores them. A player whose name starts with "guest" is one.
class Ranking : public testing::Test {
 protected:
  MatchId score(const std::string& name, std::int64_t points, std::int64_t ticks = 100,
                std::optional<Unranked> unranked = {}) {
    database_->write([&](storage::Connection& sql) {
      sql.run("INSERT INTO players (id, kind, name, created_at) VALUES ($1, $2, $1, 0) ON CONFLICT DO NOTHING",
              {name, name.starts_with("guest") ? "guest" : "account"});
    });
    MatchId id = random_id();
    const Measures measures{{"score", points}, {"ticks", ticks}};
    archive_.save({{{id, "snake", "classic", 1, "{}", {}, {{name, name}}, "classic"}},
                   {{.match = id, .outcome = games::Outcome{unranked, {{measures}}}}}});
    return id;
  }

  Page read(Query query = {}, Period period = Period::all) {
    query.leaderboard = leaderboard_key("snake", "classic", "score");
    query.period = period_key(period, now_);
    if (query.limit == 0) query.limit = 50;
    return database_->read([&](storage::Connection& sql) { return read_page(sql, query); });
  }

  void set_day(year_month_day day) { now_ = sys_days(day); }
  void change(std::string_view statement) {
    database_->write([&](storage::Connection& sql) { sql.run(statement); });
  }

 private:
  Moment now_ = sys_days(2026y / December / 25);
  tests::TemporaryDatabase database_;
  tests::StoredFeatures features_{*database_};
  archive::Archive archive_{*database_, [this] { return now_; }, features_.listener()};
};

std::string rows(const Page& page) {
  std::vector<std::string> rows;
  rows.reserve(page.entries.size());
  for (const Entry& entry : page.entries) rows.push_back(fmt::format("{} {}", entry.rank, entry.player.name));
  return fmt::to_string(fmt::join(rows, ", "));
}

TEST_F(Ranking, GoesByScoreThenTicksAndListsTheEarlierOfEqualsFirst) {
  score("slow", 400, 900);
  score("zed", 400);
  score("low", 20, 1);
  score("abe", 400);
  score("paused", 9000, 100, Unranked::pauses);
  EXPECT_EQ(rows(read()), "1 zed, 1 abe, 3 slow, 4 low");
}

TEST_F(Ranking, KeepsAPlayersFirstBestUntilItIsBeaten) {
  const MatchId first = score("ana", 400);
  score("bo", 400);
  score("ana", 200);
  score("ana", 400);
  EXPECT_EQ(rows(read()), "1 ana, 1 bo");
  EXPECT_EQ(read().entries.at(0).match, first);
  const MatchId faster = score("ana", 400, 99);
  EXPECT_EQ(read().entries.at(0).match, faster);
}

TEST_F(Ranking, KeepsIsoWeeksAndUtcDaysApart) {
  set_day(2026y / December / 27);
  score("sunday", 60);
  set_day(2026y / December / 28);
  score("monday", 40);
  set_day(2027y / January / 3);
  score("today", 20);
  EXPECT_EQ(rows(read({}, Period::all)), "1 sunday, 2 monday, 3 today");
  EXPECT_EQ(rows(read({}, Period::week)), "1 monday, 2 today");
  EXPECT_EQ(rows(read({}, Period::day)), "1 today");
  EXPECT_EQ(period_key(Period::week, sys_days(2027y / January / 4) - 1ms), "2026-W53");
}

TEST_F(Ranking, CarriesSharedRanksAcrossPages) {
  for (const char* name : {"a", "b", "c"}) score(name, 40);
  score("d", 20);
  const Page first = read({.limit = 2});
  const Page second = read({.limit = 2, .cursor = first.next});
  EXPECT_EQ(rows(first), "1 a, 1 b");
  EXPECT_EQ(rows(second), "1 c, 4 d");
  EXPECT_EQ(second.next, std::nullopt);
  EXPECT_THROW(read({.cursor = "1_2"}), Refusal);
}

TEST_F(Ranking, ShowsTheViewerAmongNeighbours) {
  for (int points = 9; points > 0; --points) score(fmt::format("p{}", points), points);
  EXPECT_EQ(rows(read({.limit = 3, .viewer = "p4", .around_viewer = true})), "5 p5, 6 p4, 7 p3");
  EXPECT_EQ(rows(read({.limit = 3, .viewer = "p9", .around_viewer = true})), "1 p9, 2 p8, 3 p7");
  EXPECT_EQ(rows(read({.limit = 1, .viewer = "p4", .around_viewer = true})), "6 p4");
  EXPECT_EQ(read({.limit = 1, .viewer = "p4"}).own.value_or(Entry{}).rank, 6);
}

TEST_F(Ranking, RanksAfterBestsAreBeatenBannedAndDeleted) {
  for (const char* name : {"a", "b", "c", "d"}) score(name, 60);
  score("last", 20);
  const auto last_rank = [this] { return read({.limit = 1, .viewer = "last"}).own.value_or(Entry{}).rank; };
  score("a", 80);
  score("b", 60, 1);
  EXPECT_EQ(last_rank(), 5);
  change("UPDATE players SET banned = 1 WHERE id = 'a'");
  EXPECT_EQ(last_rank(), 4);
  change("DELETE FROM results WHERE player_id = 'b'");
  EXPECT_EQ(last_rank(), 3);
  change("UPDATE players SET banned = 0");
  EXPECT_EQ(last_rank(), 4);
  score("last", 70);
  EXPECT_EQ(last_rank(), 2);
}

TEST_F(Ranking, ListsAGuestOnlyToThemselvesUntilTheyHaveAnAccount) {
  score("ana", 60);
  score("guest", 40);
  score("bo", 20);
  EXPECT_EQ(rows(read({.viewer = "guest"})), "1 ana, 2 bo");
  EXPECT_EQ(rows(read({.viewer = "guest", .around_viewer = true})), "1 ana, 2 guest, 2 bo");
  change("UPDATE players SET kind = 'account'");
  EXPECT_EQ(rows(read()), "1 ana, 2 guest, 3 bo");
}

}  // namespace
}  // namespace tickhall::leaderboards
