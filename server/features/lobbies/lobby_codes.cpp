#include "features/lobbies/lobby_codes.hpp"

#include <fmt/format.h>

#include "features/base/clock_gaps.hpp"
#include "matches/hosting/ticker.hpp"
#include "matches/play/lobby.hpp"
#include "protocol/messages/lobbies.hpp"
#include "support/crypto.hpp"
#include "text/typed_digits.hpp"

namespace tickhall::lobbies {
namespace {

constexpr auto lifetime = std::chrono::ceil<Moment::duration>(matches::Ticks(matches::lobby_lifetime));

}  // namespace

void give_code(storage::Connection& sql, const MatchId& match) {
  constexpr int most_draws = 20;
  for (int draw = 0; draw < most_draws; ++draw) {
    const std::string code = fmt::format("{:06}", random_below(1'000'000));
    const bool given = sql.any(
        "INSERT INTO lobby_codes (code, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1", {code, match});
    if (given) return;
  }
  throw too_busy();
}

MatchId match_with_code(storage::Connection& sql, std::string_view code) {
  const std::string digits = text::digits_of(code);
  const storage::Rows rows = sql.run("SELECT match_id FROM lobby_codes WHERE code = $1", {digits});
  if (rows.empty()) throw Refusal(errors::unknown_lobby, messages::unknown_lobby({.code = code}));
  return rows[0].text();
}

std::int64_t lobby_cutoff(Moment now) {
  return to_unix_ms(now - lifetime);
}

void expire_lobbies(storage::Connection& sql) {
  const Moment cutoff = counted_back(sql, current_moment(), lifetime);
  sql.run("DELETE FROM matches WHERE waiting = 1 AND saved_at < $1", {cutoff});
  sql.run("DELETE FROM lobby_codes WHERE (SELECT saved_at FROM matches WHERE id = match_id) < $1", {cutoff});
}

}  // namespace tickhall::lobbies
