#pragma once

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <string>

#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall {

/// Names a row, and orders the rows of a sweep.
struct SweepKey {
  std::int64_t number = -1;
  std::string text;
};

/// One kind of thing that expires. docs/operating.md lists them all.
struct Sweep {
  std::chrono::hours age;
  /// Given the time that lies `age` back as $1 and the last key as $2 and $3, selects the next few rows: each one's
  /// key as `number` and `text`, and `due` as 1 or 0. It must read only a few, however many there are.
  std::string next_rows;
  /// Returns true if it has done only a part, and wants the row again.
  std::function<bool(storage::Connection&, const SweepKey&, Moment now)> expire;
};

/// An `expire` that runs one statement, with this part of the key as $1.
template <typename Part>
auto sending(std::string statement, Part SweepKey::* part) {
  return [statement = std::move(statement), part](storage::Connection& sql, const SweepKey& key, Moment /*now*/) {
    sql.send(statement, {key.*part});
    return false;
  };
}

/// Deletes the rows whose `time` lies `age` back. Their `key` is a text, and the table has an index of both.
inline Sweep old_rows(std::string_view table, std::string_view time, std::string_view key, std::chrono::hours age) {
  return {age,
          fmt::format(R"(SELECT {1} AS number, {2} AS text, 1 AS due FROM {0}
                              WHERE {1} < $1 AND ({1}, {2}) > ($2, $3) ORDER BY {1}, {2} LIMIT 200)",
                      table, time, key),
          sending(fmt::format("DELETE FROM {} WHERE {} = $1", table, key), &SweepKey::text)};
}

}  // namespace tickhall
