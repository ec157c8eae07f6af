#include "archive/lobby_codes.hpp"

#include <fmt/core.h>

#include "matches/lobby.hpp"
#include "matches/ticker.hpp"
#include "support/crypto.hpp"

namespace tickhall::archive {

void give_code(storage::Connection& sql, const MatchId& match) {
  constexpr int most_draws = 20;
  for (int draw = 0; draw < most_draws; ++draw) {
    const std::string code = fmt::format("{:06}", random_below(1'000'000));
    const auto given = sql.run(
        "INSERT INTO lobby_codes (code, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1", {code, match});
    if (!given.empty()) return;
  }
  throw too_busy();
}

MatchId match_with_code(storage::Connection& sql, std::string_view code) {
  std::string digits(code);
  std::erase_if(digits, [](char symbol) { return symbol == ' ' || symbol == '-'; });
  const storage::Rows rows = sql.run("SELECT match_id FROM lobby_codes WHERE code = $1", {digits});
  if (rows.empty()) throw Refusal(errors::unknown_lobby, "No lobby has the code " + quote(code) + ".");
  return rows[0].text(0);
}

void expire_lobbies(storage::Connection& sql, Moment now) {
  const std::int64_t cutoff =
      to_unix_ms(now - std::chrono::ceil<Moment::duration>(matches::Ticks(matches::lobby_lifetime)));
  sql.run("DELETE FROM matches WHERE waiting = 1 AND saved_at < $1", {cutoff});
  sql.run("DELETE FROM lobby_codes WHERE (SELECT saved_at FROM matches WHERE id = match_id) < $1", {cutoff});
}

}  // namespace tickhall::archive
