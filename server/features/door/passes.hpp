#pragma once

// A pass is an invitation or a projector link. Each is given as the API describes it. Every change is logged, and
// throws a Refusal for what its caller got wrong.

#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "features/admin/log.hpp"
#include "storage/connection.hpp"

namespace tickhall::door {

inline constexpr std::int64_t most_uses = 100'000;
inline constexpr std::chrono::hours longest_life = std::chrono::days(366);

struct InviteTerms {
  std::string label;
  /// None for any number.
  std::optional<std::int64_t> uses;
  std::chrono::hours life = std::chrono::days(7);
};

nlohmann::json make_invite(storage::Connection& sql, const admin::Actor& actor, const InviteTerms& terms);
/// Those that have not expired, the newest first.
nlohmann::json list_invites(storage::Connection& sql);
/// Whoever has come in with it stays.
void withdraw_invite(storage::Connection& sql, const admin::Actor& actor, std::string_view id);

nlohmann::json make_projector(storage::Connection& sql, const admin::Actor& actor, std::string_view label);
nlohmann::json list_projectors(storage::Connection& sql);
/// Its sockets close, on every server.
void withdraw_projector(storage::Connection& sql, const admin::Actor& actor, std::string_view id);

}  // namespace tickhall::door
