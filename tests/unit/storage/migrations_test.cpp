#include <gmock/gmock.h>

#include <array>

#include "storage/database.hpp"
#include "support/crypto.hpp"

namespace tickhall::storage {
namespace {

namespace fs = std::filesystem;
using embedded::File;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr File first{"001.sql", R"(CREATE TABLE owners (id INTEGER PRIMARY KEY);
                                   CREATE TABLE pets (owner INTEGER REFERENCES owners ON DELETE CASCADE);
                                   INSERT INTO owners VALUES (1); INSERT INTO pets VALUES (1))"};
constexpr File second{"002.sql", "INSERT INTO pets VALUES (1)"};

class Migrating : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(folder_);
    Database(file(), std::array{first});
  }
  void TearDown() override { fs::remove_all(folder_); }

  [[nodiscard]] fs::path file() const { return folder_ / "tickhall.db"; }
  [[nodiscard]] fs::path backup() const { return folder_ / "backup-of-version-1.db"; }

  static std::int64_t pets_in(const fs::path& file, Migrations migrations) {
    return Database(file, migrations).read([](Connection& sql) { return std::ssize(sql.run("SELECT 1 FROM pets")); });
  }

 private:
  fs::path folder_ = fs::temp_directory_path() / ("tickhall-" + random_id());
};

TEST_F(Migrating, BacksUpFirstAndRunsEachOnce) {
  EXPECT_EQ(pets_in(file(), std::array{first}), 1);
  EXPECT_FALSE(fs::exists(backup()));
  EXPECT_EQ(pets_in(file(), std::array{first, second}), 2);
  EXPECT_EQ(pets_in(file(), std::array{first, second}), 2);
  EXPECT_EQ(pets_in(backup(), std::array{first}), 1);
}

TEST_F(Migrating, UndoesThemAllIfOneFails) {
  for (const char* wrong : {"DELETE FROM pets; SELECT nothing", "DELETE FROM owners"}) {
    const std::array migrations{first, second, File{"003.sql", wrong}};
    EXPECT_THAT([&] { Database(file(), migrations); }, ThrowsMessage<Failure>(HasSubstr("003.sql failed")));
    EXPECT_EQ(pets_in(file(), std::array{first}), 1);
  }
}

TEST_F(Migrating, DoesNotBeginWithoutItsBackup) {
  fs::create_directory(backup());
  const std::array migrations{first, second};
  EXPECT_THAT([&] { Database(file(), migrations); }, ThrowsMessage<Failure>(HasSubstr("could not be written")));
  EXPECT_EQ(pets_in(file(), std::array{first}), 1);
}

TEST_F(Migrating, CanMakeATableAnewWithoutLosingWhatRefersToIt) {
  constexpr File anew{"002.sql", R"(CREATE TABLE named (id INTEGER PRIMARY KEY, name TEXT);
                                    INSERT INTO named SELECT id, '' FROM owners;
                                    DROP TABLE owners; ALTER TABLE named RENAME TO owners)"};
  EXPECT_EQ(pets_in(file(), std::array{first, anew}), 1);
}

}  // namespace
}  // namespace tickhall::storage
